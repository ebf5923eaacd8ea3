## Commands (at most 100 characters each)

command-admin-block = Take a person out of this server's games, tournaments and rankings, and keep them out
option-admin-block-member = The person to block
command-admin-unblock = Let a blocked person play on this server again
option-admin-unblock-member = The person to unblock
command-admin-result = Award this channel's game to a player, or void it. If none is running, correct the last one.
option-admin-result-winner = The player who wins. Leave it out to void the game.

## A moderator's result

moderator-awarded = ⚖️ { $moderator }, a moderator, awarded this game to { $player }.
moderator-voided = ⚖️ { $moderator }, a moderator, voided this game. It counts for nobody.
ruling-players = Its players: { $players }
you-awarded = The game is awarded to { $player }, and its players are told that you decided it.
you-voided = The game is void, and its players are told that you decided it.
ruling-again = You can change this with the same command, until another game starts here.
result-awarded = 🏆 { $player } wins, by a moderator's decision.
result-void = ⚖️ A moderator voided this game, so it counts for nobody.
standings-corrected = ⚖️ { $moderator }, a moderator, changed the result in { $link }, and the standings with it.
now-champion = 🏆 { $player } now wins the tournament.
no-longer-champion = { $player } is no longer its winner.
refused-no-game-to-rule-on = No game has been played here. Use this command in the game's own channel or thread.
refused-own-result = You played in this game, so another moderator has to decide its result.
refused-same-result = That is already this game's result.
refused-winner-did-not-play = { $player } did not play in this game. Choose one of its players, or leave `winner` out to void it.
refused-winner-shared-a-seat = { $player } shared a seat with someone else, and its result counts for that person.

## Blocking

ask-block = Block { $player }? They will be out of this server's games, tournaments and rankings until they are unblocked, and will be told that you did it.
ask-block-places = ⚠️ They lose their place in what they are in now (tables: { $tables }, tournaments: { $tournaments }), and forfeit any running game. Unblocking does not undo that.
button-block = Block
blocked = { $player } is blocked. To let them play again, use:
    `/nar-admin unblock`
unblocked = { $player } can play here again, and is back in the rankings.
moderator-blocked = 🚫 { $moderator }, a moderator, blocked { $player }, who is out of this server's games and tournaments.
you-were-blocked = 🚫 { $moderator }, a moderator of { $server }, blocked you from Nar on that server. You are out of its games, tournaments and rankings until a moderator unblocks you.
you-were-unblocked = { $moderator }, a moderator of { $server }, unblocked you. You can play Nar there again.
notice-player-blocked = { $player } was blocked by a moderator.
notice-player-blocked-rated = The seat is placed last, whatever it scores.
notice-closed-player-blocked = This challenge is off, because a moderator blocked one of its players.
forfeit-blocked = 🏳️ { $player } was blocked, and so is placed last.
refused-blocked = A moderator has blocked you from playing on this server. You can still play in a DM with me.
refused-they-are-blocked = { $player } is blocked on this server.
refused-block-whom = Choose a person other than yourself. Bots cannot play anyway.
refused-block-own-opponent = You are in a rated or tournament game with them, which they would forfeit to you. Ask another moderator, or finish or leave that game first.
refused-already-blocked = They are already blocked on this server.
refused-not-blocked = { $player } is not blocked on this server.
