"""Picking out the players at a table whom something concerns."""

from palace_net.protocol.updates import GameView, PlayerInfo, TableInfo


def has_cards(table: TableInfo, player: PlayerInfo) -> bool:
    return table.phase == "playing" and player.seat is not None


def other_people(table: TableInfo) -> list[PlayerInfo]:
    return [player for player in table.players if not player.level and player.id != table.you]


def is_alone(table: TableInfo) -> bool:
    """Whether the player has only bots for company, or nobody."""
    return not other_people(table)


def waited_for(table: TableInfo, game: GameView) -> list[PlayerInfo]:
    """The other people who have to move."""
    return [p for p in other_people(table) if p.seat in game.view.waiting and not p.stood_in]


def holding_up(table: TableInfo, game: GameView) -> list[PlayerInfo]:
    """The players for whom it is worth offering a stand-in.

    They have to move, and either they are away, or they are still choosing their face-up cards when this
    player has finished.
    """
    view = game.view
    we_have_chosen = view.first is not None and view.seat is not None and not view.legal
    slow = (player for player in waited_for(table, game) if we_have_chosen or not player.present)
    return sorted(slow, key=lambda player: player.present)


def free_seats(table: TableInfo, game: GameView | None) -> list[PlayerInfo]:
    """The bots whose cards a watcher could take over."""
    out = game.view.out if game else ()
    return [player for player in table.players if player.level and player.seat not in (None, *out)]


def own_phones(table: TableInfo) -> list[PlayerInfo]:
    """Those who play through this laptop. One who is away may only have locked their phone."""
    return [player for player in other_people(table) if player.id.startswith(f"{table.you}/")]


def is_solo(table: TableInfo) -> bool:
    """Whether this is `palace solo`: there is no other table, and a game that is quit is kept."""
    return is_alone(table) and not table.addresses


def is_about_to_deal(table: TableInfo) -> bool:
    """Whether as many are ready in the lobby as `--players` asked for."""
    ready = sum(not player.sitting_out for player in table.players)
    return table.phase == "lobby" and table.deal_at is not None and ready >= table.deal_at
