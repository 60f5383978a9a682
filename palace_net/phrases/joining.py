"""What a player is told on the way to a table, and from one table to another."""

from palace_net.phrases import Phrase


class Joining(Phrase):
    NONE_FOUND = (
        "No table has been found yet.{others} Its lobby shows another way in: palace join ADDRESS:PORT\n"
        "If that fails, type `palace doctor` on both laptops."
    )
    NAME_NOT_FOUND = (
        'No table called "{table}" has been found yet.{others} '
        "Its lobby shows another way in: palace join ADDRESS:PORT\n"
        "If that fails, type `palace doctor` on both laptops."
    )
    IN_REACH = " In reach: {tables}."
    WRONG_PASSWORD = "That is not the password of {table}. Ask somebody at the table for it."
    OTHER_PASSWORD = "That is not the password of {table}, which may be another group's."
    TOO_MANY_TRIES = "{table} has had too many wrong passwords. Wait a minute, then try again."
    FULL = "{table} is full. Open another with: palace host"
    REMOVED = "You were removed from {table}. To ask to come back, choose it from the other tables."
    PLACE_TAKEN = (
        "While this laptop was away, {table} gave your place to somebody who came under your name. "
        "To go back there, choose it from the other tables."
    )
    DENIED = "{table} has not let you in. You can ask again in half a minute."
    KEEPS_PASSWORD = "{table} has another password already, and keeps it."
    NOT_OURS_TO_OPEN = "Only {name}, who sat down first, can open this table to all with --open."
    HAS_RULES = "This table has its rules already, so yours are not used. In force: {rules}."
    RESUMING = (
        "Your last game is unfinished, so you are back in it, under its own rules and settings. "
        'To give it up, type "leave", or press F on the full screen.'
    )
    RESUMING_BETWEEN_GAMES = (
        "Palace was interrupted between games, so you are back at {table}, with its tally."
    )
    PLAYERS_LEFT = "Everybody who was playing has left, so that game has been put aside."
    SPLIT = "This table was split in two, and the others have played on too. You can sit together again."
    HOST_OUT_OF_REACH = (
        "This laptop can't reach the host of {table}, not even through another laptop. Let Palace through "
        "the firewall on either. To find out more: palace doctor"
    )
    TABLE_PAUSED = "{table} is paused, so nobody can join it. You get a seat when it goes on."
    TAKEN_UP_AT = "This game has been taken up at {table}. Choose to carry on, and you join it there."
    CARRYING_ON_AT = "Carrying on at {table}, without those who are missing."
    SAME_GAME = "Carrying on with the same game. Bots play for those who are missing."
    FRESH_DEAL = (
        "Only the missing laptops knew the cards, so this is a fresh deal. The tally is kept, and "
        "the old game is put aside until they are back."
    )


class Upgrade(Phrase):
    PEER_IS_NEWER = "A laptop nearby has a newer Palace. To play with it, upgrade Palace on this laptop."
    PEER_IS_OLDER = "A laptop nearby has an older Palace. To play with this one, it has to upgrade Palace."
    OR_IN_ITS_BROWSER = (
        "{upgrade} Meanwhile it can play in its browser. For the code, press I on the full screen, see "
        '"Invite others" on your page, or type "phones".'
    )


class Connecting(Phrase):
    # The command has a line to itself, so that it is never wrapped. A small lobby has room for four lines.
    DOES_NOT_HEAR_US = (
        "Palace is running on the laptop at {ip}, but can't hear this one. On that laptop, quit Palace "
        "and type:\n  {command}\nIf that fails, type `palace doctor` on both."
    )
    BOTH_BLOCKED = (
        "Palace is running on the laptop at {ip}, but neither it nor this one accepts connections. "
        "Let Palace through the firewall on one of them. To see how, run: palace doctor"
    )
    HEARD_BUT = "Palace is running on the laptop at {ip}, but it can't be reached. {cause}"
    NOT_OUR_ADDRESS = "{address} is not an address of this laptop. Use one of: {own}."
    CANNOT_LISTEN = "Palace cannot listen on port {port}: {reason}. Choose another, or leave out --port."
    NO_PHONES = "Phones can't be served. {error}"
    NO_BROWSER_ADDRESS = (
        "This network has given the laptop no address that a phone's browser can open. Laptops can still "
        "play. For phones, use another Wi-Fi or a phone's hotspot."
    )
    UNKNOWN_HOST = '"{host}" is not an address that this laptop knows. Copy the one in the table\'s lobby.'
    CANNOT_REACH = "Could not join {address}. {cause}"
    BLOCKED_BY_MACOS = (
        "macOS may be keeping Palace off the network. Unless your terminal is Apple's own, allow it under "
        "System Settings > Privacy & Security > Local Network."
    )
    NOT_LISTENING = "Nothing is listening there. Check the address and port that the table's lobby shows."
    NO_ROUTE = "There is no route to it. Check that both laptops are on the same Wi-Fi."
    NO_ANSWER = (
        "It does not answer. Its firewall may be blocking Palace, or the Wi-Fi may keep laptops apart."
    )
    TOO_SLOW = "It takes the connection, but does not answer in time. One of the laptops may be very busy."
    BLOCKED_HERE = "This laptop forbids the connection. Let Palace through its firewall, or turn off its VPN."
    SYSTEM_ERROR = "The system says: {reason}. To find out more: palace doctor"
    NOT_PALACE = (
        "Whatever is there is not a Palace table. Check the address and port that the table's lobby shows."
    )
