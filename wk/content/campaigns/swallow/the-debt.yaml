chapter:
  - id: swallow-debt
    campaign: swallow
    adventure: the-great-chase
    options: [length:sprint]
    name: {en: Four Thousand Pints, pl: Cztery tysiące kwart}
    icon: tow-truck
    scene: [home-port, day, tow-truck, official]
    premise:
      en: >-
        Hester has had eleven years of lamp oil on credit, and the bailiffs want the jetty. Win a race
        to clear the debt. One of those chasing you has seen the Swallow.
      pl: >-
        Hester od jedenastu lat bierze naftę na kredyt i komorniczki chcą zająć pomost. Wygrajcie
        wyścig, by spłacić dług. Jedna ze ścigających widziała „Jaskółkę”.
    when: {unless: {chapters: 4}}
    prologue: swallow-debt-prologue
    setup:
      - deal: swallow-debt
      - advance: chase-case
      - {raise-goal: chase-lengths, by: 5}
      - {when: {chapters: 2}, then: [{raise-goal: chase-lengths, by: 3}]}
    won: swallow-debt-won
    lost: swallow-debt-lost
    next: [swallow-song, swallow-wind, swallow-gang, swallow-seventh, swallow-lamps, swallow-halfway, swallow-tow]

task:
  - id: swallow-logbook
    campaign: swallow
    pile: swallow-debt
    name: {en: Bea Dunn's Log, pl: Dziennik Bei Dunn}
    icon: treasure-map
    scene: [open-sea, fog, skiff]
    text:
      en: >-
        From round 3, hail Bea's launch from her port or one route away. It costs a writ, but with her
        chart the port can build a pilot's hut.
      pl: >-
        Od rundy 3 możesz wywołać motorówkę Bei z jej portu albo z odległości 1 szlaku. Kosztuje to
        nakaz, ale z jej mapą port może postawić budkę pilota.
    reward: [story: swallow-bea]
    objectives:
      - side: true
        when: {round: 3, unless: {either: [{deed: chase-bell}, {past: {chase-case: 66}}]}}
        text:
          en: If you can spare a writ, let Bea Dunn come close and hail her.
          pl: Jeśli stać was na nakaz, dopuść Beę Dunn blisko i ją wywołaj.
    actions:
      - id: swallow-hail
        label: {en: "Hail Bea Dunn, and ask about the Swallow", pl: Wywołaj Beę Dunn i zapytaj o prom}
        text:
          en: The court order comes 1 writ nearer. Gain 2 XP and her chart.
          pl: Wyrok zbliża się o 1 nakaz. Zyskujesz 2 PD i jej mapę.
        icon: megaphone
        when: {round: 3, near: chase-launch}
        needs: {unless: {past: {chase-case: 66}}}
        free: true
        bot: {worth: 4, when: {knights: 2, unless: {at-least: {chase-case: 2}}}}
        do: [complete: swallow-logbook]

deed:
  - id: swallow-chart
    scope: game
    name: {en: you have Bea Dunn's chart, pl: macie mapę Bei Dunn}

story:
  - id: swallow-debt-prologue
    scene: [home-port, day, tow-truck, matriarch]
    text:
      en: >-
        TO H. AMORY. To lamp oil, one pint nightly, eleven years, with interest: one jetty. Kindly have
        it ready. We understand that you have acquired some motorists. Should they care to enter the
        Club's race, and finish it, the account will be treated as part of the prize. We have taken the
        liberty of opening their file with one writ. Yours in anticipation, A. & B. Dunn. P.S. (in
        another hand) I saw your ferry once. Stop and ask me.
      pl: >-
        DO H. AMORY. Za naftę, kwarta co noc, lat jedenaście, z odsetkami: jeden pomost. Uprasza się o
        przygotowanie. Doszło nas, że weszła Pani w posiadanie automobilistów. Jeśli zechcą stanąć do
        wyścigu Klubu i go ukończą, rachunek zaliczymy w poczet nagrody. Pozwoliłyśmy sobie założyć im
        teczkę z jednym nakazem. Z niecierpliwością, A. i B. Dunn. PS (innym pismem) Widziałam kiedyś
        wasz prom. Proszę się zatrzymać i zapytać.
    do:
      - when: {lost: swallow-paint}
        then:
          - say:
              en: >-
                There is a second page, for all the water that the town has bought since Broken Hill
                emptied.
              pl: Jest i druga strona, za wodę kupowaną, odkąd opustoszało Broken Hill.
      - when: {won: swallow-song}
        then:
          - say:
              en: At the start line the crowd is singing your song, and a stranger fills your tank.
              pl: Na starcie tłum śpiewa waszą pieśń, a ktoś obcy dolewa wam do baku.
          - everyone: [gain: {fuel: 1}]
      - when: {marked: swallow-fallen}
        then:
          - say:
              en: >-
                The Club regrets that part of the coast is missing this year. It is to be treated as a
                hazard.
              pl: >-
                Klub z żalem zawiadamia, że w tym roku brakuje części wybrzeża. Należy ją traktować jako
                przeszkodę.

  - id: swallow-bea
    scene: [quay, fog, skiff, fisher]
    text:
      en: >-
        Bea serves the writ first, so as to be comfortable. "Nine years back, in June. I was lying off
        your bar, waiting for a man. She went by me at dawn, heading out, with a yellow flag up and
        nobody at the rail. Out, mind. She'd been in as far as the bar." She tears a page from her log:
        every rock on that coast, in pencil. "I could have put a paper on her for harbour dues. It's the
        only time I haven't."
      pl: >-
        Bea najpierw wręcza nakaz, żeby mieć to z głowy. „Dziewięć lat temu, w czerwcu. Stałam za waszą
        mielizną, czekałam na jednego. Minęła mnie o świcie, szła w morze, pod żółtą flagą, przy relingu
        nikogo. W morze, uważasz. Czyli doszła aż do mielizny”. Wydziera kartkę z dziennika: każda skała
        tego wybrzeża, ołówkiem. „Mogłam jej wlepić nakaz za opłaty portowe. Jedyny raz, kiedy tego nie
        zrobiłam”.
    do: [advance: chase-case, remember: swallow-chart, gain: {xp: 2}]

  - id: swallow-debt-won
    scene: [home-port, day, barrels, matriarch]
    text:
      en: >-
        The account comes back stamped PAID, with a calendar. Hester reads it twice, and then walks to
        the end of the jetty and back, slowly, treading on each plank. She had never told anyone what
        the light cost. Next morning a drum of oil is found on the sand, above the marks of a launch's
        keel. There is no invoice, though everybody looks.
      pl: >-
        Rachunek wraca z pieczątką ZAPŁACONO i z kalendarzem. Hester czyta go dwa razy, a potem idzie na
        koniec pomostu i z powrotem, powoli, stając na każdej desce. Nigdy nikomu nie mówiła, ile
        kosztuje światło. Rano na piasku stoi beczka nafty, a niżej widać ślad kilu motorówki. Faktury
        nie ma, choć wszyscy szukają.
    do: [forget: swallow-beaten, story: swallow-dusk]

  - id: swallow-debt-lost
    scene: [home-port, rain, tow-truck, crowd]
    text:
      en: >-
        The jetty proves hard to tow, so the Dunns put a seal on it and a turnstile. They stop the oil
        too. That week the town brings Hester its cooking fat, its hair oil and the wax from a cheese,
        in eggcups, and eats everything boiled. The light burns brownish and smells of chips. It can be
        seen for very nearly as far.
      pl: >-
        Pomost źle się holuje, więc siostry Dunn zakładają na nim plombę i kołowrotek. Wstrzymują też
        naftę. W tym tygodniu miasteczko znosi Hester w kieliszkach smalec, brylantynę i wosk z sera, a
        samo je wszystko z wody. Światło jest brunatne i pachnie frytkami. Widać je prawie tak samo
        daleko.
    do: [remember: swallow-beaten, story: swallow-dusk]
