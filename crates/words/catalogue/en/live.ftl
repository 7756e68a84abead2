## The channel between browsers. A relay is a program on the internet that passes messages on.

live-contacts =
    { $count ->
        [one] Messages go through the relay at { $relays }, which cannot read them.
       *[other] Messages go through the relays at { $relays }, which cannot read them.
    }
live-other-relays = Use other relays
live-relays = Relays
live-relays-advice = One address on each line. Leave it empty for the usual ones.
live-bad-relays = These relays cannot be used: { $cause }.
live-connecting = Connecting…
live-offline = No relay answers. Trying again…
live-refused = The relays refuse the messages. Check this device’s date and time.
live-other-tab = This is open in another tab
live-go-on-here = Go on here
live-bad-code = This link does not work
live-code-damaged = It was cut short or changed on its way. Ask for it again.

## A live game

live-play = Play live
live-play-card = Invite a friend who is elsewhere
live-play-lead = Send your friend one link, and play with clocks. There is no account.
live-invite = Invite a friend
live-inviting = Invite your friend
live-inviting-lead = Send the link, or let them scan the code. The game starts here when they join.
live-you-play = You play { side-name }.
live-waiting-for-guest = Waiting for your friend to join…
live-by-link-instead = Play by link instead
live-invited = You are invited to a game
live-invited-by = { $name } invites you to a game
live-join = Join
live-first-plays = The first to join plays, and anybody after them watches.
live-joining = Joining the game
live-waiting-for-host = Waiting for whoever invited you. They need to have the invitation open.
live-here = { $name } is here
live-away = { $name } is away
live-doubt = What { $name } sends does not fit your game. { $reason }
live-that-was-me = That was me
live-ask-take-back = Take back your last move, if your friend agrees
live-take-back = Take back
live-offers-rematch = { $name } offers a rematch
live-accept-rematch = Accept rematch
live-rematch-offered = Rematch offered
live-on-another-device = This live game was begun on another device. Go on with it there, where your friend’s moves arrive.
live-still-on = This game is still being played
live-no-engine-yet = The engine is off for the players of a live game. You can analyse it once it has ended.
live-watching = You are watching
live-players-away = The players are away

## A live class

class-lead = Pupils join by a link or a QR code, and your table fills as they work, with the wrong moves that they tried.
class-begin = Open the class
class-back-to-lesson = Back to the lesson
class-cannot-open = This lesson cannot be a class
class-too-large = It is too large to send through a relay. Split it, or hand it out as a file and collect the codes.
class-attendance =
    { $count ->
        [0] Nobody is here yet
        [one] 1 device is here
       *[other] { $count } devices are here
    }
class-invite = Invite your pupils
class-keep-open = Work arrives while this page is open. The link stays the same when you come back.
class-renew-warning = The old link stops working, and work that has not arrived by then is not counted. Pupils who join again start afresh, in a new row.
class-keep-link = Keep this link
class-renew = Make a new link
class-show = Show a position
class-showing = Everybody sees this board
class-any-position = Or paste a FEN, and press Enter
class-stop-showing = Stop showing
class-shown = Your teacher shows
class-to-move = { side-name } to move
class-after = After { $played }. { side-name } to move
class-invited = Join the class
class-needs-name = Give your name, so that your teacher knows whose work it is.
class-go-on-as = Go on as { $name }
class-teacher-sees = Your teacher will see your name, your marks and your wrong moves.
class-joining = Joining the class
class-waiting-for-teacher = Waiting for the lesson. Your teacher needs to have the class open.
class-counted = Your teacher has your work
class-sending = Sending your work…
class-not-counted = Your work is kept, and will be sent

## Paired devices. Two are “level” when they have the same records.

devices-title = Your devices
devices-lead = Paired devices exchange your games, training and lessons whenever Outpost is open on both.
devices-pair = Pair a device
devices-pair-lead = Both will have all your games, training and lessons. What you delete on one is deleted on the other too.
devices-name = This device’s name
devices-name-example = Phone
devices-unnamed = Unnamed device
devices-stun = Your records go straight from one device to the other. To find the way, each asks { $server } for its own address.
devices-one-network = Your records go straight from one device to the other. With these relays, the two must be on one network.
devices-invite = Show the pairing code
devices-go-on = Go on
devices-scan = Scan this with your other device, or open the link there.
devices-waiting = Waiting for the other device…
devices-ask = Pair with “{ $name }”?
devices-compare = Pair them only if the other device is yours, and shows this same number.
devices-confirm = Pair
devices-cancel = Cancel
devices-confirm-there = Now confirm on the other device.
devices-taken = Another device has already answered this link. If that was not yours, cancel there, and make a new link.
devices-unpair = Unpair
devices-level = Up to date
devices-away = Not open just now.
devices-no-relay = No relay answers.
devices-unreachable = It is open, but no direct connection can be made. Put both on one network, or move a backup.
devices-exchanging = Exchanging changes…
devices-failing-here = This device’s storage is full or failing, so it cannot take the other’s changes.
devices-failing-there = Its storage is full or failing, so it cannot take this device’s changes.
devices-last-level = { $state } Last up to date: { $when }.
devices-never-level = { $state } Not yet up to date.

## The backup in a folder

folder-choose = Keep a backup in a folder
folder-writing = Writing a backup in “{ $folder }”…
folder-written = A backup is kept current in “{ $folder }”, as { $file }. Last written: { $when }.
folder-failed = The backup in “{ $folder }” is not being kept current. The browser may need your permission again.
folder-stopped = The backup in your folder could not be written. See Settings.
folder-allow = Allow and try again
folder-stop = Stop keeping it
