story:
  - id: crossing-opening
    scene: [township, glare, matriarch, well]
    text:
      en: >-
        Mrs Okafor hands you a mug from the town's bore. It takes the skin off your lip. "Filters,"
        she says. "The last ones are overseas. Take water, and hurry."
      pl: >-
        Pani Okafor podaje ci kubek wody z miejskiej studni. Schodzi ci od niej skóra z wargi.
        „Filtry” – mówi. „Ostatnie są za morzem. Weź wodę i pospiesz się”.

  - id: crossing-search
    scene: [hulk, day, official]
    text:
      en: >-
        It takes half a day of drawing cylinders in the sand before anyone understands you.
        Then they all point the same way: to a hospital ship lying on her side above the tide
        line. A man in a purser's jacket lives in the funnel and considers himself her owner.
        Yes, he has filters, one crate, still in the wrapper. They are in the plant room, behind
        a seized door, at the bottom of what used to be a corridor and is now a well. He could
        fetch them, for a consideration. Or you are welcome to try.
      pl: >-
        Pół dnia rysujesz walce na piasku, zanim ktokolwiek cię rozumie. Potem wszyscy wskazują
        w tę samą stronę: na statek szpitalny, który leży na burcie powyżej linii przypływu.
        W kominie mieszka człowiek w kurtce intendenta i uważa się za armatora. Owszem, ma
        filtry, jedną skrzynię, jeszcze w folii. Są w maszynowni, za zapieczonymi drzwiami, na
        dnie czegoś, co było korytarzem, a teraz jest studnią. Może je przynieść, za
        odpowiednią opłatą. Możesz też spróbować na własną rękę.
    do:
      - choose:
          - id: pay
            label: {en: Pay his price, pl: "Zapłać, ile żąda"}
            cost: {value: 4}
            do:
              - say:
                  en: He goes round the back, opens an ordinary cupboard and hands you the crate.
                  pl: Idzie na zaplecze, otwiera zwyczajną szafkę i wręcza ci skrzynię.
              - story: crossing-crate
          - id: talk
            label: {en: Tell him about Broken Hill, pl: Opowiedz mu o Broken Hill}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: His mother was from there. He makes you sign for the crate in triplicate.
                      pl: Stamtąd pochodziła jego matka. Każe ci pokwitować skrzynię w trzech kopiach.
                  - story: crossing-crate
                failure:
                  - say:
                      en: He is very moved, and charges you for the tea. Come back tomorrow.
                      pl: Jest głęboko wzruszony i liczy sobie za herbatę. Wróć jutro.
                  - lose: {any: 1}
          - id: door
            label: {en: Free the seized door, pl: Rusz zapieczone drzwi}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: Heat, oil and one precise insult. The door swings open on a dry crate.
                      pl: Płomień, olej i jedna celna obelga. Za drzwiami czeka sucha skrzynia.
                  - story: crossing-crate
                failure:
                  - say:
                      en: You open a pipe instead. It has been saving something up for years.
                      pl: Zamiast drzwi otwierasz rurę. Od lat coś w sobie zbierała.
                  - contamination: 1
          - id: climb
            label: {en: Climb down the corridor, pl: Zejdź w głąb korytarza}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: Door handles make a fair ladder. A rusted vent lets you in, and the crate out.
                      pl: Z klamek jest niezła drabina. Przerdzewiałym szybem wchodzisz i wynosisz skrzynię.
                  - story: crossing-crate
                failure:
                  - say:
                      en: You pass Radiology, Maternity and the chapel at increasing speed.
                      pl: Coraz szybciej mijasz radiologię, porodówkę i kaplicę.
                  - wounds: 2

  - id: crossing-crate
    scene: [hulk, day, official, crates]
    text:
      en: >-
        It weighs less than you expected, for a town. As you rope it down, the purser mentions that
        the ship's ambulance was driven off towards Broken Hill, the year of the wreck, and that he
        would be glad to know that it got somewhere.
      pl: >-
        Jak na całe miasto waży zaskakująco mało. Gdy ją przywiązujesz, intendent wspomina, że w
        roku katastrofy okrętowa karetka odjechała w stronę Broken Hill i że miło byłoby wiedzieć,
        czy dokądś dotarła.
    do:
      - advance: crate
      - advance: crossing-found
      - remember: membranes-taken
      - gain: {xp: 2}
      - hear: crossing-ambulance

  - id: crossing-delivery
    scene: [township, dusk, matriarch, crowd]
    text:
      en: >-
        They hear your engine from the slag heap, and by the time you pull up there is a crowd
        at the pump house, pretending to be passing. Mrs Okafor slits the wrapper with her
        thumbnail and smells the filter like a melon. "It's been wet," she says. You explain
        about the sea. She grunts, rolls up her sleeves and disappears to the shoulders in the
        machinery, from where she calls for a spanner, a smaller spanner, and quiet.
      pl: >-
        Twój silnik słychać już z hałdy, więc kiedy hamujesz, pod pompownią stoi tłum i udaje,
        że tylko tędy przechodzi. Pani Okafor rozcina folię paznokciem i obwąchuje filtr jak
        melona. „Zamókł” – mówi. Tłumaczysz jej, czym jest morze. Chrząka, podwija rękawy
        i znika po ramiona w maszynerii, skąd woła o klucz, o mniejszy klucz i o ciszę.
    do:
      - advance: crate
        by: -1
      - gain: {water: 2}
      - advance: delivered
      - when: {reached: delivered}
        then: [story: crossing-start-up]
        otherwise: [{when: {holds: crate}, then: [again: plot]}]

  - id: crossing-start-up
    scene: [pump-house, matriarch]
    text:
      en: >-
        "That's the easy part," she says, coming out. The pump is called Gladys, is two storeys high
        and has never had to push water through anything clean. "She'll kick. She always rattles
        first, so you'll know where. Somebody stands there and takes it, or we lose what we've
        gained. Off you go. I'll hold the mug."
      pl: >-
        „To była ta łatwa część” – mówi, wyłażąc. Pompa nazywa się Gladys, ma dwa piętra i nigdy nie
        musiała tłoczyć wody przez nic czystego. „Będzie wierzgać. Zawsze najpierw grzechocze, więc
        wiadomo gdzie. Albo ktoś tam stanie i to wytrzyma, albo stracimy, cośmy zyskali. Do roboty.
        Ja potrzymam kubek”.
    do:
      - gain-time: 3
      - everyone: [{when: {space: l10}, then: [enter: crossing-pump-house]}]
      - again: plot

encounter:
  - id: crossing-ambulance
    adventure: first-crossing
    sequel: true
    name: {en: The Ambulance, pl: Karetka}
    icon: ambulance
    scene: [matriarch, vehicle-ambulance]
    rumour:
      en: A ship's ambulance stopped just short of Broken Hill, with its cupboards full.
      pl: Okrętowa karetka stanęła tuż przed Broken Hill, z pełnymi szafkami.
    when: {space: [k10, k11, l11]}
    bot: {worth: 6}
    text:
      en: >-
        It got to within sight of the slag heap. A woman was born in the back of it that night and
        has seen no reason to move; she has added a porch. She is pleased to hear that the ship is
        still there. For the news, you may have something out of the cupboards, or she will take a
        look at you herself. She has read all the labels.
      pl: >-
        Dojechała tak blisko, że widać stąd hałdę. Tamtej nocy urodziła się w niej dziewczynka,
        która do dziś nie znalazła powodu do przeprowadzki; dobudowała tylko ganek. Cieszy się, że
        statek wciąż leży, gdzie leżał. Za tę wiadomość możesz wziąć coś z szafek albo dać się jej
        zbadać. Przeczytała wszystkie etykietki.
    do:
      - choose:
          - id: cupboards
            label: {en: Look in the cupboards, pl: Zajrzyj do szafek}
            do: [{draw-gear: 1, working: true}]
          - id: stretcher
            label: {en: Lie down on the stretcher, pl: Połóż się na noszach}
            do: [heal: 3, gain: {water: 1}]
