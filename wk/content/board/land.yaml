# Australia, a hex to a mark, in rows 1-13 and columns a-o. A hex's id is its column and row.
# Odd rows stand half a hex to the east.
#   H highway   D desert   S scrub   M mountains   X crater   . sea
#   r radiation   c contamination   t threat
land:
  rows: |2
      .   .   .   .   .   .   Da  S   .   .   St  .   .   .   .
    .   .   .   .   .   M   H   H   Sc  .   .   S   .   .   .
      .   .   .   H   Ht  H   S   H   S   .   S   Ca  .   .   .
    .   .   .   H   D   Dr  D   H   H   Ht  H   H   H   .   .
      .   Hc  H   D   X   D   Dt  Ht  D   M   S   Mt  H   .   .
    .   H   M   Mt  D   D   M   H   M   Dc  D   S   S   Ht  .
      S   Ht  D   D   Dr  Mt  D   H   Dr  X   D   St  M   H   .
    .   H   S   Dc  D   D   X   Dr  Hr  D   Dt  S   S   M   Hc
      .   H   S   St  D   D   Dr  D   H   M   D   Sc  S   Mt  H
    .   Pe  H   H   Ht  H   Hc  H   H   H   Dt  D   S   M   H
      .   S   M   .   .   .   .   .   S   Ad  S   St  M   Sy  .
    .   .   .   .   .   .   .   .   .   .   H   Ht  H   H   .
      .   .   .   .   .   .   .   .   .   .   S   Me  .   .   .
  cities:
    Da: {id: darwin, name: {en: Darwin, pl: Darwin, pl-to: do Darwin, pl-at: w Darwin}}
    Ca: {id: cairns, name: {en: Cairns, pl: Cairns, pl-to: do Cairns, pl-at: w Cairns}}
    Sy: {id: sydney, name: {en: Sydney, pl: Sydney, pl-to: do Sydney, pl-at: w Sydney}}
    Me: {id: melbourne, name: {en: Melbourne, pl: Melbourne, pl-to: do Melbourne, pl-at: w Melbourne}}
    Ad: {id: adelaide, name: {en: Adelaide, pl: Adelaide, pl-to: do Adelaide, pl-at: w Adelaide}}
    Pe: {id: perth, name: {en: Perth, pl: Perth, pl-to: do Perth, pl-at: w Perth}}
