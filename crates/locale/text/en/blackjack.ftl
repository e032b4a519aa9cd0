blackjack-title = Blackjack
blackjack-pitch = Get closer to 21 than the dealer.

## Cards and money

euros = €{ $amount }
rank-name = { $rank ->
    [1] ace
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] jack
    [12] queen
   *[13] king
}
card-name = { $suit ->
    [1] the { $rank } of diamonds
    [2] the { $rank } of hearts
    [3] the { $rank } of spades
   *[4] the { $rank } of clubs
}
rank-mark = { $rank ->
    [1] A
    [11] J
    [12] Q
    [13] K
   *[other] { $rank }
}
hand-against-dealer = { $hand } against { $up }
black-jack = Black Jack
points = { $points } points
points-soft = { $points } points, soft
points-bust = { $points } points, bust
dealer = Dealer
hand-number = Hand { $hand }
stake-label = Stake
budget-label = Budget
insurance-label = Insurance
gains-label = Gains
losses-label = Losses
net-label = Net
unlimited = unlimited
rounds-played = Rounds: { $rounds } (won { $won }, lost { $lost }, drawn { $drawn })
stakes-listed = The possible stakes are { $stakes } euros.
stakes-range = Stakes go from { $min } to { $max }, without cents.
stakes-from = Stakes begin at { $min }, without cents.

## Events. $person is 2 for the player, and 3 for someone who watches.

you-stake = { $person ->
    [3] { $name } stakes { $stake }.
   *[2] You stake { $stake }.
}
cards-dealt = { $person ->
    [3] { $name } gets { $first } and { $second }; the dealer shows { $dealer }.
   *[2] You get { $first } and { $second }; the dealer shows { $dealer }.
}
you-insure = { $person ->
    [3] { $name } insures for { $premium }.
   *[2] You insure for { $premium }.
}
dealer-peeked = The dealer checks the hidden card: no 21.
you-draw = { $person ->
    [3] { $name } draws { $card }.
   *[2] You draw { $card }.
}
you-stand = { $person ->
    [3] { $name } stands.
   *[2] You stand.
}
you-double = { $person ->
    [3] { $name } doubles to { $stake }.
   *[2] You double to { $stake }.
}
you-split = { $person ->
    [3] { $name } splits.
   *[2] You split.
}
dealer-reveals = The dealer turns over { $card }.
dealer-draws = The dealer draws { $card }.
verdict-bust = { $person ->
    [3] { $name } busts and loses.
   *[2] You bust and lose.
}
verdict-dealer-bust = { $person ->
    [3] The dealer busts: { $name } wins.
   *[2] The dealer busts: you win.
}
verdict-dealer-higher = { $person ->
    [3] The dealer is higher: { $name } loses.
   *[2] The dealer is higher: you lose.
}
verdict-dealer-lower = { $person ->
    [3] The dealer is lower: { $name } wins.
   *[2] The dealer is lower: you win.
}
verdict-push = Push: neither wins.
verdict-black-jack = { $person ->
    [3] Black Jack: { $name } wins.
   *[2] Black Jack: you win.
}
verdict-dealer-black-jack = The dealer has a Black Jack: the hand is lost.
verdict-two-black-jacks = Push: both have a Black Jack.
verdict-triple-seven = { $person ->
    [3] Triple seven: { $name } wins.
   *[2] Triple seven: you win.
}
verdict-surrendered = { $person ->
    [3] { $name } surrenders.
   *[2] You surrender.
}
settled = { $verdict } Returned: { $returned }.
about-hand = Hand { $hand }: { $result }
insurance-won = The insurance wins. Returned: { $returned }.
insurance-lost = The insurance of { $premium } is lost.
shoe-shuffled = The cut card is out: the shoe is shuffled.
discards-shuffled = The shoe is empty: the discards are shuffled.
you-leave = { $person ->
    [3] { $name } leaves the table.
   *[2] You leave the table.
}
budget-exhausted = Game over: the budget is below the lowest stake.

## Refusals

stake-first = Place a stake first.
insurance-first = First insure or decline.
surrender-first = First surrender or decline.
hand-first = Play your hand first.
not-at-this-table = This table's rules do not have that move.
not-covered = Your budget does not cover that.
premium-fixed = Insurance costs half the stake: { $premium }.
premium-range = Insurance goes from { $min } to { $max }, without cents.
not-first-move = That is only allowed on your first two cards.
total-cannot-double = Only a hard { $totals } can be doubled.
not-after-split = That is not allowed after a split.
not-a-pair = Only two cards of the same value can be split.
no-more-splits = This hand cannot be split again.
split-aces-one-card = Split aces get one card each.

## Rules

blackjack-rules-aim = Get closer to 21 than the dealer without going over. Number cards count their number, pictures 10, and an ace 11 unless that is too much, then 1. A hand with an ace at 11 is soft. Hit to take a card, or stand. Over 21 you lose at once.
blackjack-rules-peek = The dealer has one open and one hidden card, and checks for 21 under an ace or a ten: that ends the round.
blackjack-rules-hidden = The dealer has one open card, and turns over a hidden one when you have finished.
blackjack-rules-no-hole = The dealer has one open card, and draws the second when you have finished.
blackjack-rules-stands-soft = The dealer draws on 16 or less and stands on any 17.
blackjack-rules-hits-soft = The dealer draws on 16 or less, and on a soft 17.
blackjack-rules-win = A win pays 1:1, and equal points return the stake.
blackjack-rules-natural = 21 with the first two cards is a Black Jack: it beats every other hand and pays { $payout }.
blackjack-rules-no-natural = 21 with two cards is an ordinary 21.
blackjack-rules-triple-seven = Three sevens win 3:2 at once.
blackjack-rules-double = On two cards you may double the stake and take exactly one more card.
blackjack-rules-split = Two cards of one value can be split for a second stake, to at most { $hands } hands.
blackjack-rules-no-das = Split hands cannot be doubled.
blackjack-rules-no-resplit-aces = Aces are split only once.
blackjack-rules-late-surrender = As your first move you may surrender and keep half the stake, unless the dealer has 21 in two cards.
blackjack-rules-early-surrender = As your first move you may surrender and keep half the stake, whatever the dealer has.
blackjack-rules-half-insurance = Against an ace you may insure for half the stake: that pays 2:1 if the dealer's second card makes 21.
blackjack-rules-free-insurance = Against an ace you may insure for an amount of your choice: that pays 2:1 if the dealer's second card makes 21.
blackjack-rules-decks = { $decks ->
    [1] The table uses one deck.
   *[other] The table uses { $decks } decks.
}
blackjack-rules-cards = The shoe holds { $cards } cards.
blackjack-rules-shuffle = { $cards ->
    [0] The cards are shuffled before every round.
   *[other] The cards are shuffled once { $cards } have been dealt.
}
blackjack-rules-budget = You start with { $budget }, and lose the game below the lowest stake.
blackjack-rules-rounds = The sitting ends after round { $rounds }.
