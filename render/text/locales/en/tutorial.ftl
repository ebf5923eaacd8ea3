## The tutorial

command-tutorial = Learn: a private five-minute lesson
button-tutorial = Tutorial
button-later = Continue later
button-easy-game = Play an easy computer
tutorial-heading = ### Tutorial, step { $step } of { $last }
tutorial-hand = Your hand:
tutorial-steer = This step needs the move marked 👉.
tutorial-play =
    This is a short game with a head start. Your row shows your gold, your Vikings, the size of your hand, and three cards in front of you, which score their points. Each turn is one action.
    Playing a card costs its price in gold and **1 Viking**.
    👉 Press **Play**, and choose **{ $card }**.
tutorial-activate =
    From the turn after you play a card, you can use its ability. This one's is: { $ability }
    👉 Press **Activate**, and choose **{ $card }**.
tutorial-harbour =
    Some abilities cost a Viking. The { $card }, beside the market, is open to everyone: { $ability }
    👉 **Activate** the **{ $card }**, though it takes your last Viking.
tutorial-discard =
    With **no Vikings** you can only buy or discard. Discarding a card gains one, and each Viking is also a point at the end.
    👉 **Discard** your **{ $card }**.
tutorial-buy =
    The six cards at the top are the market. Buying costs only gold, and the card goes to your hand. Colours are **clans**, and you have three of the four in front.
    👉 **Buy** **{ $card }**, of the clan that you lack, for { $cost } gold.
tutorial-set =
    {"*"}*Sets** in front earn a bonus: { $each_clan } points for one card of each clan, and { $one_clan } for five of one clan. Your row tracks both.
    👉 **Play** **{ $card }** to complete a set. You pay its gold again.
tutorial-ending =
    The **end** comes when someone has 8 cards in front, or the deck runs out; that round is then finished. You are ahead, and the deck has one card left.
    👉 **Buy** **{ $card }**. The last card refills its slot, which ends the game.
tutorial-instead-buy = Buying would spend gold to put a market card in your hand. That is allowed in a real game, but this step needs the move marked 👉.
tutorial-instead-play = Playing would spend gold and a Viking on a card from your hand. That is allowed in a real game, but this step needs the move marked 👉.
tutorial-instead-discard = Discarding would give up a card for a Viking. That is allowed in a real game, but this step needs the move marked 👉.
tutorial-instead-activate = Activating would use an ability of a card in front. That is allowed in a real game, but this step needs the move marked 👉.
tutorial-other-card = That is the right kind of move, and would be allowed in a real game. This step is about { $card }, though.
tutorial-done = That is the whole game. You will also meet one-shots, which act at once, and cards that score from your hand. Some cards give extra actions or free discards; **Pass** gives those up. **Hint** is there whenever you are unsure.
tutorial-left = Your place is kept. `/nar tutorial` takes you back to it.
