story:
  - id: chase-at-11
    scene: [official, roadblock]
    text:
      en: >-
        The scrutineer, Mr Ng, has a weighbridge, a small hammer and a list of ninety reasons why
        a vehicle may not proceed. Yours has all of them, as has everyone's, and he stamps your
        card with a sigh that he has been working on for years. There is a rosette, he mentions,
        for any competitor who can say what the noise is. He has been listening to it since you
        came over the horizon. Otherwise his apprentice will knock the governor off your
        engine, which you may be glad of at the finish.
      pl: >-
        Kontroler techniczny, pan Ng, ma wagę, młoteczek i listę dziewięćdziesięciu powodów, dla
        których pojazd nie może jechać dalej. Twój spełnia wszystkie, jak każdy, więc pan Ng
        podbija kartę z westchnieniem, nad którym pracował latami. Napomyka, że jest rozetka dla
        zawodnika, który powie, co tak stuka. Słucha tego, odkąd widać cię na horyzoncie. Jeśli
        nie wiesz, praktykant odbije ci młotkiem ogranicznik obrotów, co może się przydać na finiszu.
    do:
      - choose:
          - id: noise
            label: {en: Find the noise, pl: "Znajdź, co stuka"}
            bot: {worth: 3}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: It is a previous mechanic's spanner, and his watch.
                      pl: To klucz poprzedniego mechanika. I jego zegarek.
                  - advance: chase-rosettes
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: You remove a part. Now there are two noises.
                      pl: Wyjmujesz jedną część. Teraz stuka w dwóch miejscach.
                  - damage: 1
          - id: apprentice
            label:
              en: "Lose the governor: Fuel goes further in the Last Mile"
              pl: "Pozbądź się ogranicznika: na Ostatniej Mili Paliwo da więcej"
            bot: {worth: 2}
            do: [remember: chase-ungoverned]

  - id: chase-at-12
    scene: [lighthouse, day, official]
    text:
      en: >-
        The stamp is at the top of a lighthouse, because the marshal, Tui Harawira, was told to
        put it somewhere prominent. She lowers it on a string for those who are in a hurry, along
        with a tide table for the finish. But the Club offers a rosette for coming up and
        signing the book, and the stairs fell in some time ago, so that this is done by the
        lightning conductor. "Lovely view," she calls down. "You can see who's after you."
      pl: >-
        Pieczątka jest na szczycie latarni, bo sędzi Tui Harawirze kazano umieścić ją w widocznym
        miejscu. Tym, którym się spieszy, spuszcza ją na sznurku, razem z tablicą pływów
        dla mety. Klub daje jednak rozetkę za wejście i wpis do księgi, a że schody dawno się
        zawaliły, wchodzi się po piorunochronie. „Piękny widok!” – woła Tui z góry. „Widać, kto
        cię goni!”
    do:
      - choose:
          - id: climb
            label: {en: Climb up and sign, pl: Wejdź i wpisz się}
            bot: {worth: 3}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: You sign under three names, two of them with crosses beside them.
                      pl: Wpisujesz się pod trzema nazwiskami. Przy dwóch stoją krzyżyki.
                  - advance: chase-rosettes
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: The conductor comes away from the wall, at a stately pace.
                      pl: Piorunochron dostojnie odchodzi od ściany.
                  - wounds: 2
          - id: string
            label:
              en: "Take the tide table: it opens the beach in the Last Mile"
              pl: "Weź tablicę pływów: na Ostatniej Mili otworzy ci plażę"
            bot: {worth: 3}
            do: [remember: chase-tides]

  - id: chase-at-13
    scene: [official, crowd]
    text:
      en: >-
        The city has put up a stand and has been sitting in it since Tuesday. You are the first
        thing to happen for some hours, and the roar takes the dust off your windscreen. The mayor
        stamps your card on the third attempt, so that the sketch artist can get it, and then a
        girl from the wireless pushes a microphone made from a tea strainer through your window
        and asks how it feels. Behind her a first-aid tent stands wistfully empty.
      pl: >-
        Miasto postawiło trybunę i siedzi na niej od wtorku. Od kilku godzin nic się nie działo,
        więc ryk zdmuchuje ci kurz z szyby. Burmistrz podbija kartę za trzecim razem, żeby zdążył
        rysownik, po czym dziewczyna z radia wtyka przez okno mikrofon z sitka do herbaty i pyta,
        jakie to uczucie. Za jej plecami tęsknie świeci pustkami namiot sanitarny.
    do:
      - choose:
          - id: speech
            label: {en: Say how it feels, pl: "Powiedz, jakie to uczucie"}
            bot: {worth: 3}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: You thank the other drivers and the sea. People throw useful things.
                      pl: Dziękujesz rywalom i morzu. Z trybun lecą przydatne rzeczy.
                  - advance: chase-rosettes
                  - gain: {ammo: 1}
                failure:
                  - say:
                      en: You get the city's name wrong. People throw other things.
                      pl: Mylisz nazwę miasta. Z trybun lecą inne rzeczy.
                  - wounds: 1
          - id: tent
            label: {en: Make the first-aiders' day, pl: Uszczęśliw sanitariuszy}
            bot: {worth: 2}
            do: [heal: 2]

  - id: chase-at-14
    scene: [roadhouse, matriarch]
    text:
      en: >-
        Big Shirl's is the only roof for three hundred kilometres, and she keeps the stamp in the
        pie warmer. By tradition, competitors take one shot through the window, without getting
        off the stool, at a road sign on the far side of the highway. It once warned of kangaroos
        and is now mostly air. Hit what is left and your name goes on the ceiling. Or you can have
        the pie, which has been round the course in several previous years.
      pl: >-
        Zajazd Dużej Shirl to jedyny dach na trzysta kilometrów, a pieczątka leży w podgrzewaczu
        do pasztecików. Tradycja każe oddać jeden strzał przez okno, nie schodząc ze stołka, do
        znaku po drugiej stronie szosy. Kiedyś ostrzegał przed kangurami, dziś składa się głównie
        z powietrza. Kto trafi w resztę, ma wpis na suficie. Można też wziąć pasztecik, który
        pamięta kilka poprzednich edycji.
    do:
      - choose:
          - id: shot
            label: {en: Take the shot, pl: Strzel do znaku}
            bot: {worth: 3}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: There goes the tail. Shirl fetches the ladder.
                      pl: Poszedł ogon. Shirl idzie po drabinę.
                  - advance: chase-rosettes
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: You had forgotten where you parked.
                      pl: No tak, właśnie tam stoi twój pojazd.
                  - damage: 1
          - id: pie
            label:
              en: "Take the pie: it would stop a tow truck in the Last Mile"
              pl: "Weź pasztecik: na Ostatniej Mili zatrzyma nawet lawetę"
            bot: {worth: 2}
            do: [remember: chase-pie]

  - id: chase-at-15
    scene: [village, day, child]
    text:
      en: >-
        The Club's marshal went home years ago, and chained the stamp to a bell buoy in the
        lagoon. A boy named Junior paddles competitors out to it and provides commentary. Your
        card is soon done. The rosettes are in a biscuit tin, also on the chain, but four metres
        down, in a ball of old net with something living in it. Junior says that it is friendly.
        He says this from the middle of the canoe, with his hands in his armpits.
      pl: >-
        Sędzia Klubu wrócił do domu przed laty, a pieczątkę przykuł do boi w lagunie. Zawodników
        dowozi tam czółnem chłopak imieniem Junior, który zapewnia też komentarz. Z kartą idzie
        szybko. Rozetki są w puszce po herbatnikach, na tym samym łańcuchu, tyle że cztery metry
        niżej, w kłębie starej sieci, w którym coś mieszka. Junior twierdzi, że jest łagodne.
        Twierdzi tak ze środka czółna, z dłońmi pod pachami.
    do:
      - choose:
          - id: dive
            label: {en: Cut the tin free, pl: Odetnij puszkę}
            bot: {worth: 3}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: It hands you the tin, with one of its arms.
                      pl: Podaje ci puszkę jednym z ramion.
                  - advance: chase-rosettes
                  - gain: {meds: 1}
                failure:
                  - say:
                      en: It is extremely friendly.
                      pl: Jest łagodne, ale bardzo się przywiązuje.
                  - wounds: 2
          - id: caulk
            label: {en: Ask Junior's uncles to see to the ships, pl: Poproś wujów Juniora o przegląd statków}
            bot: {worth: 2}
            do: [patch: 2, new-ship]
