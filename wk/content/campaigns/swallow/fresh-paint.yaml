chapter:
  - id: swallow-paint
    campaign: swallow
    adventure: first-crossing
    name: {en: Fresh Paint, pl: Świeża farba}
    icon: life-buoy
    scene: [home-port, dawn, matriarch, flotsam]
    premise:
      en: Broken Hill will pay for a voyage overseas, and Port Meanwhile has a question to ask there.
      pl: Broken Hill zapłaci za rejs za morze, a Port Tymczasem ma tam o co zapytać.
    prologue: swallow-paint-prologue
    setup: [deal: swallow-paint]
    won: swallow-paint-won
    lost: swallow-paint-lost
    next: [swallow-debt, swallow-song]

task:
  - id: swallow-stowaway
    campaign: swallow
    pile: swallow-paint
    name: {en: The Stowaway, pl: Pasażerka na gapę}
    icon: radio-tower
    scene: [cliffs, day, radio-mast]
    text:
      en: >-
        Get Juno's aerial up on any destination. That island will be your friend for the rest of the
        campaign, and the port can build a mast.
      pl: >-
        Zawieś antenę Juno w dowolnej destynacji. Ta wyspa będzie wam przyjazna do końca kampanii, a
        port zbuduje maszt, jeśli zechcecie.
    reward: [story: swallow-signal]
    objectives:
      - side: true
        text:
          en: While you are overseas, get Juno's aerial up.
          pl: Będąc za morzem, zawieś antenę Juno.
    actions:
      - id: swallow-climb
        label: {en: Climb something tall with Juno's aerial, pl: Wdrap się wysoko z anteną Juno}
        text:
          en: Pass Survival 2 to get it up, or suffer 1 wound.
          pl: Zdaj test Przetrwania 2, by ją zawiesić, albo otrzymasz 1 ranę.
        icon: radio-tower
        when: {at: destination}
        free: true
        bot: {worth: 5}
        do: [{test: survival, difficulty: 2, success: [complete: swallow-stowaway], failure: [wounds: 1]}]
      - id: swallow-kite
        label: {en: Hire a kite to lift the aerial, pl: "Wynajmij latawiec, który uniesie antenę"}
        text: {en: It goes up with no test., pl: Antena idzie w górę bez testu.}
        icon: kite
        when: {at: destination}
        cost: {value: 2}
        free: true
        bot: {worth: 1}
        do: [complete: swallow-stowaway]

deed:
  - id: swallow-bearing
    scope: game
    name: {en: Juno has a bearing on the Swallow, pl: Juno ma namiar na „Jaskółkę”}
  - id: swallow-aerial
    scope: place
    name: {en: Juno's aerial hangs here, pl: wisi tu antena Juno}
  - id: swallow-aerial-climber
    name: {en: you put up Juno's aerial, pl: antena Juno wisi dzięki tobie}

story:
  - id: swallow-paint-prologue
    scene: [home-port, dusk, matriarch]
    text:
      en: >-
        Port Meanwhile is fifty-eight people, a jetty and a lamp. Eleven years ago the ferry Swallow
        took everyone of working age to look for better land, and left the old and the children here
        until autumn. They have not unpacked. You stop for one night, and that is the night when a
        lifebelt comes in on the tide with SWALLOW on it. Hester Amory, who keeps the lamp, and whose
        daughter was the captain, says that wreckage can drift for years. Then she looks at her thumb.
        The paint has come off on it.
      pl: >-
        Port Tymczasem to pięćdziesiąt osiem osób, pomost i lampa. Jedenaście lat temu prom „Jaskółka”
        zabrał wszystkich zdolnych do pracy na poszukiwanie lepszej ziemi, a starych i dzieci zostawił
        tu do jesieni. Do dziś się nie rozpakowali. Stajecie na jedną noc i właśnie tej nocy przypływ
        przynosi koło ratunkowe z napisem JASKÓŁKA. Hester Amory, latarniczka i matka pani kapitan,
        mówi, że szczątki potrafią dryfować latami. Potem spogląda na swój kciuk. Została na nim farba.
    do:
      - say:
          en: >-
            The town can't pay for a voyage, but Broken Hill, which sends its water cart, needs one
            made. Two days up the road your spare tyre sneezes. It is Juno Vasko, seventeen, with a
            home-made wireless. All that she needs, she says, is somewhere foreign and tall.
          pl: >-
            Miasteczka nie stać na rejs, ale potrzebuje go Broken Hill, skąd przyjeżdża beczkowóz. Po
            dwóch dniach drogi kicha wam koło zapasowe. To Juno Vasko, lat siedemnaście, z radiem
            własnej roboty. Twierdzi, że trzeba jej tylko czegoś zagranicznego i wysokiego.

  - id: swallow-signal
    scene: [cliffs, night, radio-mast, islander]
    text:
      en: >-
        Hiss; hiss; and far down in the hiss, like a coin in a well, somebody talking. Juno turns the
        loop until it is loudest, and rules a line on your map. It runs south, off the paper. The people
        who held the ladder ask whom she has lost. They say to leave the wire where it is: they will
        listen too, and there will always be a bed here.
      pl: >-
        Szum, szum, a głęboko w szumie, jak moneta w studni, czyjś głos. Juno obraca antenę, aż słychać
        najgłośniej, i kreśli linię na twojej mapie. Biegnie na południe, poza papier. Ludzie, którzy
        trzymali drabinę, pytają, kogo straciła. Każą zostawić drut: też będą słuchać, a łóżko zawsze
        się tu znajdzie.
    do: [remember: swallow-bearing, remember: swallow-aerial, remember: swallow-aerial-climber]

  - id: swallow-paint-won
    scene: [home-port, day, water-tank, crowd]
    text:
      en: >-
        The water cart comes down from Broken Hill with Juno asleep on top. Mrs Okafor has sent the
        first sweet barrel, and with it, unasked, two miles of copper wire from the mine. Hester has a
        speech ready about stowing away. She gets as far as "Have you eaten?" The wire is up the lamp
        ladder by teatime.
      pl: >-
        Z Broken Hill zjeżdża beczkowóz, a na nim śpi Juno. Pani Okafor przysyła pierwszą beczkę
        słodkiej wody i, nieproszona, trzy kilometry miedzianego drutu z kopalni. Hester ma gotowe
        kazanie o jeżdżeniu na gapę. Dochodzi do słów „Jadłaś coś?”. Przed podwieczorkiem drut wisi już
        pod lampą.
    do: [story: swallow-dusk]

  - id: swallow-paint-lost
    scene: [highway, dust, bus, traveller]
    text:
      en: >-
        There will be no more water carts. Juno comes home on foot, by way of Broken Hill, where nobody
        was left to mind her taking down the telephone line. She has dragged it for nine days. Idris the
        cook puts everyone on two mugs a day, and helps her to string it from the lamp ladder, since it
        had better have been for something.
      pl: >-
        Beczkowóz więcej nie przyjedzie. Juno wraca pieszo, przez Broken Hill, gdzie nie został nikt,
        kto by jej zabronił zdjąć linię telefoniczną. Wlokła ją dziewięć dni. Kucharz Idris wydziela
        wszystkim po dwa kubki dziennie i pomaga rozpiąć drut pod lampą, bo lepiej, żeby to wszystko na
        coś się zdało.
    do: [remember: swallow-beaten, story: swallow-dusk]
