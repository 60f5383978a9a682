"""A laptop's commands on their way to the host: in order, one at a time, and repeated until answered."""

from collections import deque

from palace_net.phrases import Text
from palace_net.phrases.table import News
from palace_net.protocol.commands import TableCommand
from palace_net.protocol.messages import CommandReply, CommandRequest
from palace_net.protocol.updates import Reply
from palace_net.table.environment import Environment

MAX_WAITING = 64
REPEAT_S = 1.0


class CommandQueue:
    def __init__(self, env: Environment) -> None:
        self._env = env
        self._waiting: deque[tuple[CommandRequest, bool]] = deque()
        self._sent: tuple[int, str, int] | None = None
        self._repeat_at = 0.0

    def add(self, player: str, command: TableCommand, *, reply: bool) -> None:
        # A command that wants no reply is Palace's own, such as a bot's move, and nobody would send it again.
        if len(self._waiting) < MAX_WAITING or not reply:
            self._env.serial += 1
            self._waiting.append((CommandRequest(self._env.serial, player, command), reply))
        else:
            self._env.show(Reply(News.QUEUE_FULL()), player)

    def is_waiting(self, player: str) -> bool:
        return any(request.player == player for request, _ in self._waiting)

    def due(self, host: str, term: int) -> CommandRequest | None:
        """The request to send to this host now, if any."""
        if not self._waiting:
            return None
        request, _ = self._waiting[0]
        if self._sent == (request.serial, host, term) and self._env.now < self._repeat_at:
            return None
        self._sent, self._repeat_at = (request.serial, host, term), self._env.now + REPEAT_S
        return request

    def answered(self, reply: CommandReply) -> None:
        if self._waiting and self._waiting[0][0].serial == reply.serial:
            self._finish(reply.refusal)

    def give_up(self, refusal: Text) -> None:
        while self._waiting:
            self._finish(refusal)

    def _finish(self, refusal: Text | None) -> None:
        request, reply = self._waiting.popleft()
        if reply:
            self._env.show(Reply(refusal), request.player)
