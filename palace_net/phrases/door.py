"""What is said to, and about, somebody who asks to come in."""

from palace_net.phrases import Phrase


class Knocking(Phrase):
    STRANGER = "{name} asks to come in."
    REMOVED = "{name} was removed, and asks to come back."
    CLAIMANT = "Somebody claims to be {claimed}, and would get their cards."
    WATCHER = "{name} is watching, and asks for {claimed}'s cards."
    REMOVED_CLAIMANT = "Somebody who was removed claims to be {claimed}, and would get their cards."
    STRANGERS = "{names} ask to come in."
    MANY_STRANGERS = "{name} and {others} others ask to come in."
    AND_MORE = "{first} And {others} more."

    LET_IN = "Let in"
    CONFIRM = "It is them"
    GIVE_CARDS = "Allow"
    DENY = "No"
    LET_IN_ONE = "Let in…"
    DENY_ONE = "No…"
    WHOM_TO_ADMIT = "Whom do you let in?"
    WHOM_TO_DENY = "Whom do you turn down?"

    HOW_TO_ANSWER = '{asks} Type "admit {name}" or "deny {name}".'
    HOW_TO_CHOOSE = '{asks} Type "admit" or "deny" with a name, or "admit" alone for the list.'
    NOBODY = "Nobody is asking to come in."
    WHOM = "Add one of these names:\n{knocks}"
    ENTRY = "  {name}: {asks}"


class Outside(Phrase):
    """For the laptop that waits."""

    WAITING = "You have asked to come in at {table}. Waiting for one of its players to let you in."
    CLAIMING = "{name} has a place at {table} already. Waiting for a player to confirm that you are {name}."
    WHAT_TO_TYPE = 'Meanwhile you can type "new" to open a table of your own, or "quit".'
    NOT_IN_YET = 'You have not been let in yet. Wait, or type "new" for a table of your own, or "quit".'
