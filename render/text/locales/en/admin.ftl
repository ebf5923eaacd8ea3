## Commands (at most 100 characters each)

command-nar-admin = Nar, for people who manage this server
command-admin-check = Test that panels, buttons, DMs and threads work here
command-admin-tables = List the open tables, longest waiting first, and the games of each week

## The server's tables

server-tables = {"*"}*Open tables**, longest waiting first
server-tables-none = No table is open in a channel that you can see.
server-tables-lobby = A lobby, idle for { $duration }
server-tables-turn = { $player }'s turn for { $duration }
under-a-minute = under a minute
server-tables-paused = paused
server-tables-stuck = ⚠️ I cannot show it. { $cause }
server-tables-unsure = Some tables are left out, because Discord would not tell me who can see their threads. An administrator is shown every table.
server-weeks = {"*"}*Games that ended**
server-weeks-note = A week begins on Monday at 00:00 UTC.
server-week = { $ago ->
    [0] This week
    [1] Last week
   *[other] { $ago } weeks ago
}: { $games ->
    [0] none
    [one] 1 game
   *[other] { $games } games
}{ $players ->
    [0] {""}
    [one] , 1 player
   *[other] , { $players } players
}

## The check

check-trying = This is a sample panel. I am trying a DM and a thread…
check-press = You should see a picture of cards above. Press the button to finish the check.
check-pressed = Your press has changed this panel.
button-finish-check = Finish the check
check-sample = This is a test of `/nar-admin check`. I will delete it in a moment.
check-thread-name = Nar check
check-passed = {"*"}*Everything works here.** `/nar new` opens a table.
check-warned = {"*"}*Games can be played here.**
check-failed = {"*"}*The check did not pass.**
check-again = Run `/nar-admin check` again when that is dealt with. If Discord refused something, its answer is in the bot's log.
check-step-permissions = My permissions here
check-step-panel = A private panel with a picture
check-step-press = A press that edits it
check-step-dm = A DM to you
check-step-thread = A thread with a board
check-lacking = I lack { $permissions }. Allow that to my role under Edit Channel, Permissions.
check-verdict-replaced = Discord refuses a picture in an edit, so each panel comes as a new message. There is nothing to mend.
check-verdict-refused = Discord refused the picture or the text, and games will use a plainer form. Look at the server's AutoMod rules and its filter for sensitive content.
check-verdict-no-answer = Discord did not answer in time. Wait a few minutes. If it goes on, the person who runs the bot should check its connection.
check-verdict-barred = Discord did not allow it. Check that my role has its permissions, and that I am not timed out.
check-verdict-deleted = My message was deleted at once. Exempt me from the server's moderation bots.
check-verdict-dms-closed = You do not accept DMs from me. Turn on Direct Messages in this server's Privacy Settings, and unblock me if I am blocked. Players with closed DMs can still see their hands with **My turn**.
check-verdict-dms-barred = Discord has barred me from opening DMs. The person who runs the bot can ask Discord's support to lift that. Until then, **My turn** shows the hands.
check-verdict-wait = Discord limits how often I may do this. Wait a few minutes.
check-verdict-full = The server has as many active threads as Discord allows. Close some.
check-verdict-no-threads = This kind of channel cannot have my threads. Use a text channel for tournaments.
check-verdict-unpressed = No press reached me within a minute. If you pressed and Discord said that it failed, the person who runs the bot should look at `nar status`.
check-verdict-skipped = Not tried, because of a problem above.
check-verdict-cut-short = The check was interrupted, perhaps by a restart.
