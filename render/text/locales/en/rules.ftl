## The rules pages

button-rules-start = How to play
button-rules-details = Details
button-rules-scoring = Scoring
button-rules-icons = Icons
button-rules-table = The table
rules-harbour = Anyone can activate the { $card }: { $ability }
rules-start =
    ## How to play
    Collect the most points, mostly by playing cards in front of you. On your turn, do **one** of these:
    - **Buy** a market card with gold. It goes to your hand.
    - **Play** a card from your hand: pay its gold again, and 1 Viking.
    - **Discard** a card from your hand to gain 1 Viking.
    - **Activate** a card that you played on an earlier turn. { $harbour }
    When the deck runs out or someone has 8 cards in front, that round is the last.
    -# A good start: play a card that gains gold, then buy cards of one colour.
    -# The rules are the Nar rulebook's, but the cards, the Harbour and the round limit are ours.
rules-details =
    ## Details
    - A **one-shot** takes effect at once and goes to the discard pile. Other cards stay in front, 8 at most.
    - With **no Vikings** you can only buy or discard.
    - Each card is activated at most once a turn, and only one Viking a turn can be spent on abilities.
    - You discard once a turn. A **free discard** from a card uses no action and also gains a Viking.
    - **End turn** gives up extra actions and free discards. Your main action cannot be skipped.
    - If you have no possible move, you rest, and gain 1 Viking if you have none.
    - A turn has at most { $most_moves } moves.
    - Your hand is secret and has no limit. Its size, and what you buy, are public.
rules-scoring =
    ## Scoring
    The last round is played out, so that everyone has the same number of turns. Round { $round_limit } is always the last. Then add up:
    - the points of your cards **in front**;
    - the **hand points** of cards still in your hand, which the board keeps secret;
    - **sets** in front: { $one_clan } points for five cards of one clan, { $each_clan } for one of each clan;
    - 1 point for each **Viking**. Gold scores nothing.
    A tie goes to more cards in front, and after that is shared.
rules-icons =
    ## Icons
    A card's **cost** is the coin at its top left, and its **points** are on the shield. A clan is a colour and a shape: Trade, Raiding, Settling or Lore.
    `/nar card` shows any card large, with its text.
rules-table =
    ## The table
    - **My turn** shows your cards and every move, and one tap makes it. Commands such as `/nar buy` work too.
    - **Take back** undoes a slip. If it showed a card from the deck, the others have to allow it.
    - If your time runs out, a cautious move is made for you. After { $timeouts } time-outs the computer plays your seat until you take it back.
    - **More** has pausing, the pace, leaving and ending the game.
    - `/nar board` brings the board back when chat has buried it.
    - `/nar settings` has your language, and a text mode for screen readers.
button-key-board = The board
button-key-cards = A card
button-key-abilities = Abilities
button-key-lasting = Lasting effects
key-board = {"*"}*Symbols on the board**
key-cards = {"*"}*Symbols on a card.** `/nar card` shows any card large, with its text.
key-abilities = {"*"}*Abilities,** which you activate, or which a one-shot does at once
key-lasting = {"*"}*Lasting effects,** which work by themselves while a card is in front of you
