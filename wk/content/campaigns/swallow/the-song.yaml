chapter:
  - id: swallow-song
    campaign: swallow
    adventure: waltzing-matilda
    options: [length:ditty]
    name: {en: Word of Mouth, pl: Z ust do ust}
    icon: banjo
    scene: [billabong, dusk, singer, child]
    premise:
      en: >-
        The wireless can't answer the Swallow, but a good song gets everywhere. Make one that says the
        town is alive, and keep the squatter off your own waterhole.
      pl: >-
        Radio nie odpowie „Jaskółce”, ale dobra pieśń dotrze wszędzie. Ułóżcie taką o tym, że miasteczko
        żyje, i nie dopuśćcie dziedzica do własnego wodopoju.
    when: {unless: {chapters: 4}}
    prologue: swallow-song-prologue
    setup:
      - {put-figure: matilda-billabong, on: {space: k12}}
      - everyone: [go-to: {figure: matilda-billabong}]
      - deal: swallow-song
      - {for-each: knight, do: [{raise-goal: matilda-voices, by: 2}]}
      - {when: {knights: 2}, then: [{raise-goal: matilda-voices, by: 2}]}
      - {when: {chapters: 2}, then: [{for-each: knight, do: [{raise-goal: matilda-verses, by: 1}]}]}
    won: swallow-song-won
    lost: swallow-song-lost
    next: [swallow-debt, swallow-wind, swallow-gang, swallow-seventh, swallow-lamps, swallow-halfway, swallow-tow]

task:
  - id: swallow-home-crowd
    campaign: swallow
    pile: swallow-song
    name: {en: A Home Crowd, pl: Własna publiczność}
    icon: barbed-wire
    scene: [billabong, day, squatter]
    text:
      en: >-
        The billabong is at Port Meanwhile. If the squatter hasn't fenced it by the concert, you start
        with 3 Voices for each knight.
      pl: >-
        Starorzecze jest w Porcie Tymczasem. Jeśli dziedzic nie ogrodzi go przed koncertem, zaczniecie z
        3 Głosami na rycerza.
    reward:
      - say:
          en: >-
            The whole town has come, and sits in front, in order of height. They have been practising
            under the blankets.
          pl: Przyszło całe miasteczko i siedzi z przodu, według wzrostu. Ćwiczyli pod kocami.
      - remember: swallow-sung-here
      - {for-each: knight, do: [{advance: matilda-voices, by: 3}]}
    objectives:
      - side: true
        when: {round: 3, unless: {either: [{time-left: 1}, {figure-at: {matilda-squatter: {space: l8}}}]}}
        text:
          en: Send the squatter home before he fences Port Meanwhile.
          pl: Odpraw dziedzica, zanim ogrodzi Port Tymczasem.
        places: {figure: matilda-squatter}
        bot: {worth: 10}
    abilities:
      - on: round-start
        when: {deed: [matilda-fenced, matilda-concert-on]}
        do:
          - when: {deed: matilda-fenced}
            then: [drop-task: swallow-home-crowd]
            otherwise: [complete: swallow-home-crowd]

deed:
  - id: swallow-sung-here
    scope: game
    name: {en: the concert was held at home, pl: koncert odbył się u was}

story:
  - id: swallow-song-prologue
    scene: [billabong, dusk, singer, tent]
    text:
      en: >-
        "How do you tell a ship something," says Idris, "when you don't know where it is?" An old woman
        who has been camped at the town's waterhole since Tuesday says that she once made up a rude
        verse in Cairns, and met it two years later in Perth, coming the other way. Sealers sing.
        Whalers sing. Put it in the chorus that the lamp is lit at Meanwhile, and it will get there. But
        nobody passes on a chorus without good verses, and for those somebody will have to go out and
        have things happen to them.
      pl: >-
        „Jak powiedzieć coś statkowi – pyta Idris – kiedy nie wiadomo, gdzie jest?” Staruszka, która od
        wtorku obozuje przy miejskim wodopoju, mówi, że ułożyła raz w Cairns sprośną zwrotkę i dwa lata
        później spotkała ją w Perth, jak szła z przeciwka. Łowcy fok śpiewają. Wielorybnicy śpiewają.
        Wystarczy dać w refrenie, że w Tymczasem pali się lampa, a wieść dojdzie. Tylko że refrenu nikt
        nie powtórzy bez dobrych zwrotek, a po te ktoś musi pojechać i pozwolić, żeby mu się coś
        przydarzyło.
    do:
      - when: {lost: swallow-debt}
        then:
          - say:
              en: >-
                She has heard how the race went, and says that it will make a verse as it stands.
                Disasters scan.
              pl: Słyszała, jak poszedł wyścig, i mówi, że to gotowa zwrotka. Klęski same się rymują.
          - advance: matilda-verses
      - when: {won: swallow-debt}
        then:
          - say:
              en: You offer her the race. "You won," she says. "What's to sing?"
              pl: Proponujecie jej wyścig. „Przecież wygrany” – mówi. „O czym tu śpiewać?”
      - when: {deed: swallow-told}
        then:
          - say:
              en: Hester asks that the ninth of June go in. Christina says that she will see if there is room.
              pl: >-
                Hester prosi, żeby wstawić dziewiąty czerwca. Christina odpowiada, że zobaczy, czy się
                zmieści.

  - id: swallow-song-won
    scene: [deck, night, fisher]
    text:
      en: >-
        It goes out with a wool boat. It is heard in Hobart with a new tune, and on a whaler with a new
        heroine. Then one night the man who reads the list is late, and flustered. Some sealers have
        passed within hail, he says, singing a thing that can't be true. He would like it understood
        that nobody aboard is getting their hopes up. Behind him, a long way from the microphone,
        someone is trying to remember how it went.
      pl: >-
        Pieśń wypływa na statku z wełną. W Hobart słychać ją z nową melodią, na wielorybniku z nową
        bohaterką. Aż któregoś wieczoru człowiek od listy spóźnia się i plącze. Mijali ich łowcy fok,
        mówi, i śpiewali coś, co nie może być prawdą. Pragnie zaznaczyć, że nikt na pokładzie nie robi
        sobie nadziei. Za nim, daleko od mikrofonu, ktoś próbuje sobie przypomnieć, jak to szło.
    do: [forget: swallow-beaten, story: swallow-dusk]

  - id: swallow-song-lost
    scene: [scrub, glare, roadblock, child]
    text:
      en: >-
        The song gets as far as Geelong. Sir Desmond runs a fence across the town's back paddock, to be
        on the safe side. Only the youngest in Meanwhile still sing it, skipping, and they have mended
        the chorus to suit themselves: the lamp is lit, the lamp is lit, and nobody is coming to look at
        it.
      pl: >-
        Pieśń dociera do Geelong. Sir Desmond na wszelki wypadek grodzi pastwisko za miasteczkiem.
        Śpiewają ją już tylko najmłodsi, przy skakance, i poprawili refren po swojemu: lampa się pali,
        lampa się pali, a ci, co mieli, nie przyjechali.
    do: [remember: swallow-beaten, story: swallow-dusk]
