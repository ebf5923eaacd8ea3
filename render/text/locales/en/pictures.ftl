pic-title = Nar
pic-motto = A Viking card game

## Pictures: The board

pic-turn = { $name }’s turn
pic-last-round = Last round
pic-game-over = Game over
pic-for-all = For all
pic-next-turn = Wait
pic-used = Used
pic-ending-deck = Deck
pic-ending-eight_cards = In front
pic-ending-round_limit = Round
pic-of = { $count } of { $limit }
pic-discards = Discards

## Pictures: The hand

pic-see-panel = Tap “My turn” for your gold, your score and your moves
pic-your-hand = Your hand
pic-your-score = Your score
pic-empty-hand = Your hand is empty. Buy a card from the market.
pic-too-little-gold = Need { $count } more gold
pic-too-little-gold-short = { $count } short
pic-no-vikings = Need a Viking
pic-no-vikings-short = No Viking
pic-front-full = { $count } already in front
pic-front-full-short = No room

## Pictures: Scores

pic-score-front = In front
pic-score-hand = In hand
pic-score-sets = Sets
pic-score-vikings = Vikings
pic-score-total = Total
pic-own-front = Card points
pic-own-hand = Hand points
pic-own-sets = Sets
pic-own-vikings = Vikings
pic-final-score = Final score
pic-wins = { $name } wins!
pic-shared-win = A shared victory!
pic-no-winner = No winner
pic-forfeited = Forfeited
pic-forfeit-rule = Whoever forfeits is placed last, whatever their score
pic-tie-break = Tied on points, and won on cards in front: { $most } to { $fewer }
pic-ended-deck = The deck ran out, and round { $rounds } was the last
pic-ended-eight_cards = An eighth card was played, and round { $rounds } was the last
pic-ended-round_limit = The game reached its limit of { $rounds } rounds

## Pictures: Standings

pic-standings = Standings
pic-points = Points
pic-tiebreak = Tie-break
pic-dropped = Out
pic-more = and { $count } more
pic-decimal-point = .

## Pictures: The key

pic-key = Key to the symbols
pic-key-cards = Symbols on a card
pic-key-abilities = Symbols for abilities
pic-key-lasting = Symbols for cards that work by themselves
pic-key-no-lasting = This set has none
pic-key-board = Symbols on the board
pic-key-cost = Gold to buy it, and again to play it
pic-key-points = Points once it is in front
pic-key-hand-points = Points if kept in hand
pic-key-one-shot = One-shot: acts at once, then is discarded
pic-key-clan = { $clan } clan
pic-key-clans = Each different clan
pic-key-held = Gold, Vikings and cards in hand
pic-key-score = Score, without the points in hand
pic-key-change = Just gained or lost
pic-key-changed = Just played, used or restocked
pic-key-actions = Actions left this turn
pic-key-discards = Free discards left this turn
pic-key-waiting = Just played: activate it from next turn
pic-key-used = Already activated this turn
pic-key-flag = An eighth card in front starts the last round
pic-key-locked = You cannot play it yet
pic-key-one-clan = Set: five of one clan
pic-key-each-clan = Set: one of each clan
