# What may be typed for each command. A line has the command's English word, a colon, and what stands
# for it; screens show the first. After a plus stands a linking word, which keeps its place in the
# line, and after a plus alone one that means nothing. A game's own words win over the common ones.

words-common = hint: hint, coach
words-menu = quit: quit, leave
words-replay =
    a: all, all the rest
    quit: quit, leave
words-blackjack =
    leave: leave, leave the table
    +: for
words-geier = bid: bid
words-duel = finish: finish, end turn, end the turn, end your turn
