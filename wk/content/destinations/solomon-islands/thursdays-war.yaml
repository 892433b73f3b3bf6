destination-card:
  - id: thursdays-war
    destination: solomon-islands
    name: {en: Thursday's War, pl: Wojna w czwartki}
    icon: battleship
    scene: [solomon-islands, dawn, radio-mast]
    description:
      en: >-
        "Every Thursday, true as I sit here, two navies come into Ironbottom Sound with not one soul
        aboard, and sink each other, and go home to be built again. And what do we do on Savo? What
        would you do? We farm it."
      pl: >-
        „Co czwartek, jak tu siedzę, wchodzą do Cieśniny Żelaznego Dna dwie floty, a na nich żywego
        ducha, topią się nawzajem i wracają, żeby je zbudować od nowa. A my na Savo co? A ty co byś
        na to? My z tego mamy żniwa”.
    flavour:
      en: Wednesday, bring the washing in. Friday, scrap.
      pl: W środę zdjąć pranie. W piątek na złom.
    glance: thursdays-war-glance
    choices:
      - id: gleaning
        label: {en: Go out with the gleaners, pl: Wypłyń ze zbieraczkami}
        story: thursdays-war-gleaning
      - id: peace
        label: {en: Hear out the girl with the radio, pl: Wysłuchaj dziewczyny z radiostacją}
        story: thursdays-war-peace
      - id: bottom
        label: {en: Dive to the iron bottom, pl: Zejdź na żelazne dno}
        story: thursdays-war-bottom
        when:
          either:
            - {knight: aquatic}
            - {carries: [aqualung, diving-suit, diving-kit, deep-sea-armour]}

deed:
  - id: thursdays-war-timetable
    name: {en: you have the coastwatcher's timetable, pl: masz rozkład od obserwatora}
  - id: thursdays-war-namesake
    name: {en: you helped Doreen land her refrigerator, pl: Doreen ma dzięki tobie lodówkę}
    afterword:
      en: >-
        The child on Savo who has your name grows up to sell ice, and never once goes out on a
        Thursday.
      pl: >-
        Dziecko z Savo, które nosi twoje imię, wyrasta na handlarza lodem i ani razu nie wypływa w
        czwartek.
  - id: thursdays-war-ended
    name: {en: you ended Thursday's war, pl: czwartkowa wojna skończyła się dzięki tobie}
    afterword:
      en: >-
        Savo's roofs rust for want of scrap, and its boys grow old under them. Melody thinks that
        you made a good trade.
      pl: >-
        Dachy na Savo rdzewieją, bo nie ma złomu, a chłopcy dożywają pod nimi starości. Melody
        uważa, że to dobra zamiana.
  - id: thursdays-war-prolonged
    name:
      en: you were paid to keep Thursday's war going
      pl: czwartkowa wojna trwa za twoją sprawą
    afterword:
      en: >-
        It takes Melody four more years to end the war without you. She sends you a list of the six
        who went gleaning in that time and did not come home.
      pl: >-
        Bez ciebie Melody kończy wojnę cztery lata później. Przysyła ci listę sześciu osób, które
        przez ten czas nie wróciły ze zbiorów.

story:
  - id: thursdays-war-glance
    scene: [deck, day, radio-mast]
    text:
      en: >-
        Your radio clears its throat. "Good morning, Savo, this is Barnabas Tome at the lookout, and
        have I a story for you. There was once a sailor who did not know what day it was. Lovely
        morning, not a canoe on the water, and did the sailor wonder why? No. Grey ships to the
        north, grey ships to the south. No. Yes, you, in the Sound, do wave. They open with
        torpedoes at ten. Now, some say that sailor burned every drop and made the beach by five to.
        And some say the sailor did exactly as Barnabas said. Which is it? I have people listening."
      pl: >-
        Radio odchrząkuje. „Dzień dobry, Savo, tu Barnabas Tome z posterunku, a mam dziś dla was
        historię. Płynie sobie raz ktoś, kto nie wie, jaki jest dzień. Ranek śliczny, na wodzie ani
        czółna, i czy to kogoś dziwi? Nie. Szare okręty z północy, szare z południa. Nic. Tak, o
        tobie mówię, pomachaj nam. Zaczynają o dziesiątej, od torped. No i jedni powiadają, że ten
        ktoś spalił wszystko do kropli i dobił do plaży za pięć. A drudzy, że robił dokładnie to, co
        kazał Barnabas. To jak było? Ludzie słuchają”.
    do:
      - choose:
          - id: burn
            label: {en: Open the throttle, pl: Daj całą naprzód}
            cost: {fuel: 1}
            do:
              - say:
                  en: >-
                    You make the beach as the first salvo goes over. Someone shifts along a log to
                    make room, and passes you an egg baked in the volcano.
                  pl: >-
                    Dobijasz do plaży, gdy górą leci pierwsza salwa. Ktoś przesuwa się na kłodzie,
                    żeby zrobić ci miejsce, i podaje jajko upieczone w wulkanie.
              - heal: 1
          - id: listen
            label: {en: Do exactly as he says, pl: "Rób dokładnie to, co mówi"}
            do:
              - remember: thursdays-war-timetable
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        "Left. Stop. Wait for the big one. Now, briskly." You stroll through a fleet
                        action like a waiter through a dance, and have the whole programme by heart.
                      pl: >-
                        „W lewo. Stop. Przepuść tego dużego. Teraz, żwawo”. Przechodzisz przez bitwę
                        morską jak kelner przez parkiet i znasz już cały program na pamięć.
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: >-
                        "My left," says Barnabas, a moment afterwards. "I'm sorry, I am facing you."
                        He meets you on the sand with a bucket and a written copy of the programme.
                      pl: >-
                        „Moje lewo” – mówi Barnabas chwilę po fakcie. „Przepraszam, stoję do ciebie
                        przodem”. Czeka na plaży z wiadrem i odręcznym odpisem programu.
                  - breach: 1

  - id: thursdays-war-gleaning
    scene: [hulk, fire, islander]
    text:
      en: >-
        "And there they go, Savo," says the radio, "with the shooting not quite over, for whose is a
        wreck?"

        "First hand on it!" shout the canoes.

        "First hand on it. And who leads? Doreen Kakai, steering with her foot, baby in ear
        defenders. Now, when Doreen was a small girl she saw a picture of a refrigerator. Thirty
        years she has waited. And today, listeners, a frigate is going down level, with its galley
        door open."

        Doreen turns him down. "You take the magazine, I take the kitchen. There's always one little
        gun that doesn't know it has lost. Keep it busy."
      pl: >-
        „I ruszyły, Savo” – mówi radio – „choć jeszcze strzelają, bo czyj jest wrak?”

        „Kto pierwszy dotknie!” – odkrzykują czółna.

        „Kto pierwszy dotknie. A kto prowadzi? Doreen Kakai, steruje stopą, niemowlę w nausznikach.
        Otóż kiedy Doreen była mała, zobaczyła na obrazku lodówkę. Trzydzieści lat czekała. A dziś,
        drodzy słuchacze, jedna fregata tonie równiutko, z otwartym kambuzem”.

        Doreen go ścisza. „Ty bierzesz amunicję, ja kuchnię. Na pokładzie zawsze zostaje taki mały,
        co nie wie, że przegrał. Zajmij go czymś”.
    do:
      - when: {deed: thursdays-war-timetable}
        then:
          - say:
              en: >-
                According to Barnabas, the deck guns stop to reload at eleven minutes past. You
                count under your breath, and step over the rail on the stroke.
              pl: >-
                Według Barnabasa działka pokładowe przeładowują jedenaście po. Odliczasz pod nosem i
                przechodzisz przez reling co do sekundy.
          - boon: {perk: first-strike}
      - fight:
          type: machine
          figure: sentry
          health: 3
          attack: ranged
          dice: [green, green, white]
          rewards: {xp: 1, ammo: 3}
          defeated: [story: thursdays-war-fridge]
          survives:
            - say:
                en: >-
                  You keep it extremely busy. It is still firing as the water closes over it. Doreen
                  has come away with only the door, and shares out the ammunition stored in the egg
                  rack.
                pl: >-
                  Zajmujesz go bardzo skutecznie. Strzela jeszcze, gdy zamyka się nad nim woda.
                  Doreen wyniosła tylko drzwiczki, więc dzieli się nabojami z półki na jajka.
            - gain: {ammo: 2}
        name: {en: Deck Sentry, pl: Wartownik pokładowy}
        icon: sentry-gun

  - id: thursdays-war-fridge
    scene: [warehouse, alarm, islander]
    text:
      en: >-
        The shipyard has never been told that there is no crew, so every week it builds them bunks,
        a sick bay and a galley. The water is at your knees in all three. You have a crate of the
        navy's best in your arms when you come upon Doreen, wedged in a doorway with a refrigerator
        slightly wider than the canoe. She is not going to let go of it. You can see that she has
        thought about the baby, and that the baby has already been thrown to an aunt. It needs one
        more pair of hands.
      pl: >-
        Stoczni nikt nie powiedział, że załóg już nie ma, więc co tydzień buduje dla nich koje, izbę
        chorych i kambuz. Wszędzie tam woda sięga kolan. Niesiesz właśnie skrzynię najlepszego
        wojskowego sprzętu, gdy trafiasz na Doreen, zaklinowaną w drzwiach z lodówką nieco szerszą
        od czółna. Nie puści jej. Widać, że pomyślała o dziecku i że dziecko zostało już rzucone
        ciotce. Brakuje jednej pary rąk.
    do:
      - choose:
          - id: fridge
            label: {en: Drop the crate and take an end, pl: Rzuć skrzynię i chwyć z drugiej strony}
            do:
              - say:
                  en: >-
                    That night the whole village queues to put a hand inside. You are given the
                    first cold drink on Savo in living memory, and the baby is given your name.
                  pl: >-
                    Wieczorem cała wieś stoi w kolejce, żeby włożyć rękę do środka. Dostajesz
                    pierwszy zimny napój, jaki pamięta Savo, a niemowlę dostaje twoje imię.
              - remember: thursdays-war-namesake
              - gain: {xp: 1, water: 2}
          - id: crate
            label: {en: Keep the crate, pl: Zatrzymaj skrzynię}
            do:
              - say:
                  en: >-
                    She lets go at the last possible moment and watches it sink, with the little
                    light on. "Next week," she says. You do your own paddling home.
                  pl: >-
                    Puszcza w ostatniej chwili i patrzy, jak lodówka tonie z zapaloną lampką. „Za
                    tydzień” – mówi. W drodze powrotnej wiosłujesz bez pomocy.
              - draw-gear: 1
                working: true

  - id: thursdays-war-peace
    scene: [control-room, lamplight, mechanic]
    text:
      en: >-
        Barnabas tells this one from the doorway, with the microphone off.

        "There was a boy who went gleaning on a Thursday. And he had a sister, Melody, too clever,
        who saw that each fleet will take a surrender, and you need only surrender to both at once,
        each in the other's name. So she built a transmitter with two keys."

        "Say his name, Grandad."

        "And there was an old man, who loved that boy. But what roofs Savo? Scrap. What buys the
        medicine? Scrap. So when a stranger sat down at the second key, the old man said, very low,
        I will pay you to be bad at Morse."
      pl: >-
        Tę historię Barnabas opowiada z progu, przy wyłączonym mikrofonie.

        „Był sobie chłopak, który wypłynął po złom w pewien czwartek. I miał siostrę, Melody, za
        mądrą, która pojęła, że każda flota przyjmie kapitulację, wystarczy poddać się obu naraz,
        każdej w imieniu tej drugiej. Zbudowała więc nadajnik z dwoma kluczami”.

        „Powiedz, jak miał na imię, dziadku”.

        „I był sobie starzec, który tego chłopaka kochał. Ale czym kryje się dachy na Savo? Złomem.
        Czym się płaci za leki? Złomem. Więc kiedy przy drugim kluczu usiadł ktoś obcy, starzec
        powiedział cichutko: zapłacę ci, jeśli pomylisz się w morsie”.
    do:
      - choose:
          - id: surrender
            label: {en: Send the surrender, pl: Nadaj kapitulację}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        Both sides have won. From next month they will hold a victory parade, every
                        Thursday, and throw medical stores to the liberated. Barnabas rules a new
                        column in his book, and has to wipe his glasses.
                      pl: >-
                        Obie strony wygrały. Od przyszłego miesiąca będą co czwartek urządzać paradę
                        zwycięstwa i rzucać wyzwolonej ludności paczki z lekami. Barnabas rysuje w
                        zeszycie nową rubrykę i musi przetrzeć okulary.
                  - remember: thursdays-war-ended
                  - gain: {xp: 3, meds: 3}
                failure:
                  - say:
                      en: >-
                        You are half a beat late. For one minute the two navies agree on something,
                        and it is the position of the hut. Melody drags you out, already listing the
                        parts she will need.
                      pl: >-
                        Spóźniasz się o pół taktu. Przez minutę obie floty są w czymś zgodne,
                        mianowicie co do położenia chaty. Melody wyciąga cię z gruzów, już
                        wyliczając potrzebne części.
                  - gain: {xp: 1}
                  - wounds: 3
          - id: fumble
            label: {en: Be bad at Morse, pl: Pomyl się w morsie}
            do:
              - say:
                  en: >-
                    You send both admirals something about a pudding. Melody looks at your hand,
                    then at her grandfather, and starts taking the set apart to build one with a
                    single key.
                  pl: >-
                    Nadajesz obu admirałom coś o budyniu. Melody patrzy na twoją rękę, potem na
                    dziadka, i zaczyna rozbierać nadajnik, żeby zbudować taki z jednym kluczem.
              - remember: thursdays-war-prolonged
              - gain: {fuel: 2, any: 2}
      - say:
          en: Melody learnt her Morse from a lady on another island, and asks you to give her regards.
          pl: Melody uczyła się morsa od pewnej pani z innej wyspy i prosi, żeby ją pozdrowić.
      - hear: rumour-cable

  - id: thursdays-war-bottom
    scene: [underwater]
    aquatic: true
    text:
      en: >-
        "First you pass last week's cruisers," said the old woman who held your shirt. "And under
        those?"

        "Last year's," said the canoe.

        "Down through the third war, down through the second, like leaves. And at the bottom a ship
        that had men in it. Do we take from that one?"

        "We knock, so they know they're not forgotten."

        "We knock. And next door lies a submarine, split like a pod, full of good things. And in it
        lives a long, long torpedo that never found a propeller to love."

        How they all laughed. You are at the bottom now, and it is threading in and out of the
        cargo.
      pl: >-
        „Najpierw miniesz krążowniki z zeszłego tygodnia” – mówiła staruszka, która wzięła od ciebie
        koszulę. „A pod nimi?”

        „Z zeszłego roku” – odpowiedziało czółno.

        „W dół przez trzecią wojnę, w dół przez drugą, jak przez liście. A na dnie okręt, na którym
        byli ludzie. Czy z niego bierzemy?”

        „Pukamy, niech wiedzą, że ktoś pamięta”.

        „Pukamy. A obok leży podwodny transportowiec, pęknięty jak strąk, pełen dobra. A w nim
        mieszka długa, długa torpeda, co nie znalazła śruby do kochania”.

        Ależ się śmiali. Teraz jesteś na dnie, a ona przewija się między skrzyniami.
    do:
      - choose:
          - id: tap
            label: {en: "Tap on the old ship, and wait", pl: Zapukaj w stary okręt i poczekaj}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You hang there, not breathing. From deep inside the old hull, something taps
                        back. The torpedo goes off to investigate, and you load up at leisure,
                        trying not to think about it.
                      pl: >-
                        Wisisz bez ruchu i bez tchu. Z głębi starego kadłuba coś odpukuje. Torpeda
                        płynie to sprawdzić, a ty spokojnie ładujesz łup i starasz się o tym nie
                        myśleć.
                  - draw-gear: 2
                    working: true
                    aquatic: true
                failure:
                  - say:
                      en: >-
                        Something taps back, and you scream out most of your air. You snatch what is
                        nearest and go up through three wars much faster than is good for the
                        joints.
                      pl: >-
                        Coś odpukuje, a ty wykrzykujesz prawie całe powietrze. Łapiesz, co leży
                        najbliżej, i wynurzasz się przez trzy wojny znacznie szybciej, niż lubią to
                        stawy.
                  - draw-gear: 1
                    aquatic: true
                  - wounds: 2
          - id: fight
            label: {en: Take the torpedo from behind, pl: Zajdź torpedę od tyłu}
            do:
              - fight:
                  type: machine
                  figure: torpedo
                  health: 2
                  attack: melee
                  dice: [red, white]
                  rewards: {xp: 2, fuel: 3}
                  defeated:
                    - say:
                        en: >-
                          You get a point in behind the fins and it goes limp, full of excellent
                          fuel. On the way up with the cargo you remember to knock.
                        pl: >-
                          Wbijasz ostrze za stery i torpeda wiotczeje, pełna znakomitego paliwa.
                          Wracając z ładunkiem, pamiętasz, żeby zapukać.
                    - draw-gear: 1
                      working: true
                      aquatic: true
                  survives:
                    - say:
                        en: >-
                          It takes your kicking feet for the real thing and pushes you ahead of it,
                          adoringly, most of the way to Tulagi. You have to hitch back.
                        pl: >-
                          Bierze twoje wierzgające nogi za tę jedyną i z uwielbieniem pcha cię przed
                          sobą prawie do samego Tulagi. Wracać trzeba okazją.
                    - gain: {xp: 1}
                    - lost
                name: {en: Lonely Torpedo, pl: Samotna torpeda}
                icon: torpedo
                aquatic: true
