pic-title = Nar
pic-motto = A Viking card game

## Pictures: The board and the panel

pic-turn = { $name }’s turn
pic-round = Round { $round }
pic-round-of = Round { $round }/{ $limit }
pic-last-round = Last round
pic-game-over = Game over
pic-deck = Deck { $count }
pic-market = Market
pic-discards = Discard pile
pic-end = End
pic-you = You
pic-in-front = In front
pic-front-count = { $count }/{ $most }
pic-sets = Sets
pic-column-gold = Gold
pic-column-vikings = Vikings
pic-column-hand = Hand
pic-column-front = Front
pic-column-score = Score

## Pictures: Notes on a card, of about 16 characters. "now" stands under the points that it adds.

pic-now = now
pic-too-little-gold = Need { $count }🪙 more
pic-no-vikings = Need a Viking
pic-front-full = No room in front
pic-no-target = Nobody to rob
pic-last-viking = Your last Viking
pic-ends-game = Triggers the end

## Pictures: What a card asks

pic-asks-option = Choose: { $options }
pic-asks-hand = Choose a card to discard
pic-asks-discards = Choose a card from the discard pile
pic-or = {", or "}

## Pictures: The hand

pic-see-panel = Tap “My turn” for your gold, score and moves
pic-your-hand = Your hand
pic-own-score = Points: front { $front } + hand { $hand } + sets { $sets } + Vikings { $vikings } = { $total }
pic-empty-hand = Your hand is empty. Buy a card from the market.

## Pictures: Scores

pic-score-front = Cards
pic-score-hand = Hand
pic-score-sets = Sets
pic-score-vikings = Vikings
pic-score-total = Total
pic-final-score = Final score, in points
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
pic-late = Late
pic-more = and { $count } more
pic-decimal-point = .

## Pictures: The key

pic-key = Key to the symbols
pic-key-cards = Symbols on a card
pic-key-abilities = Abilities, in short and in full
pic-key-lasting = Lasting effects, in short and in full
pic-key-no-lasting = This set has none
pic-key-board = Symbols on the board and the panel
pic-key-cost = Gold to buy it, and again to play it
pic-key-points = Its printed points
pic-key-hand-points = Points if kept in hand
pic-key-one-shot = One-shot: acts at once, then is discarded
pic-key-clan = { $clan } clan
pic-key-score = Score, without the points in hand
pic-key-change = Just gained or lost
pic-key-changed = Just played, used or restocked
pic-key-flag = An eighth card in front starts the last round
pic-key-one-clan = Set: five of one clan
pic-key-each-clan = Set: one of each clan
pic-key-discount = Its price after your discounts
pic-key-worth = Points that it would add if played now
pic-key-hand = Cards in hand
pic-key-front = Cards in front
pic-key-guard = Cannot be robbed
