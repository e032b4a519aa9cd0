geier-title = Hol's der Geier
geier-pitch = Sealed bids: win the mice, dodge the vultures.

mouse = mouse
vulture = vulture
highest-takes = The highest bid takes it.
lowest-takes = The lowest bid must take it.
round-of = Round { $round } of { $rounds }
at-stake = At stake
carried-label = Carried
prizes-left = Prizes left
move-bid = bid { $bid }
score-label = Score
bids-left = Bids left
sealed = sealed

## Events and refusals

seat-bids = { $name } bids { $bid }
points-at-stake = { $stake } at stake
pile-taken = { $name } takes { $stake }.
pile-carried = A tie: { $stake } carries over.
pile-discarded = A tie: { $stake } goes to nobody.
no-such-bid = Bids run from 1 to { $highest }.
bid-spent = You have already spent that bid.

## Rules

geier-rules-cards = Everyone holds the bids 1 to { $cards }, and can play each once. These prizes lie shuffled and face down: { $prizes }.
geier-rules-round = Each round one prize is turned up. Everyone picks a bid in secret, and all are shown together. A mouse (plus points) goes to the highest bid, and a vulture (minus points) to the lowest.
geier-rules-carry = If the deciding bid is shared, nobody scores and the prize is added to the next one. The sum then decides whether the pile is a mouse or a vulture; zero is a mouse. A tie in the last round goes to nobody.
geier-rules-cancel = Equal bids are struck out, and the others decide. If none is left, the prize is added to the next one, and the sum decides whether the pile is a mouse or a vulture; zero is a mouse. In the last round it goes to nobody.
geier-rules-discard = If the deciding bid is shared, the prize goes to nobody.
geier-rules-end = After the last prize the highest score wins.
