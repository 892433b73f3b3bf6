# The frame story. Each homecoming ends at dusk, and the evening that follows depends on how many
# chapters have been played, whichever they were.
story:
  - id: swallow-dusk
    scene: [home-port, dusk, matriarch]
    text:
      en: Dusk. All over Port Meanwhile people put down what they are holding, and nobody speaks until the lamp is lit.
      pl: >-
        Zmierzch. W całym Porcie Tymczasem ludzie odkładają to, co mają w rękach, i milczą, dopóki nie
        zapłonie lampa.
    do:
      - {when: {unless: {chapters: 2}}, then: [story: swallow-roll-call]}
      - {when: {chapters: 2, unless: {chapters: 3}}, then: [story: swallow-lemon]}
      - {when: {chapters: 3, unless: {chapters: 4}}, then: [story: swallow-ninth-of-june]}
      - {when: {chapters: 4}, then: [story: swallow-over]}

  - id: swallow-roll-call
    scene: [home-port, night, crowd, radio-mast]
    text:
      en: >-
        At nine Juno's wireless, which can hear but not speak, clears its throat. "Swallow, Swallow,
        Swallow. All well. Abbott, Abbott, Amory." It is a man reading a list, and he has plainly read
        it every night for years. The shed fills without a sound. Each name lands on somebody; so does
        each gap. There are eighty-one, and eleven of them are new. "Vasko, Pavel," the man says, and
        Juno says, "That's Dad," and waits for the next, and the next is Walsh. After Zammit he pauses.
        "And we remember Meanwhile, where there was no light. God rest them. Swallow out." Everyone
        turns to the window. The lamp is burning, as it has every night for eleven years.
      pl: >-
        O dziewiątej radio Juno, które słyszy, ale nie mówi, nagle chrząka. „Tu Jaskółka, Jaskółka,
        Jaskółka. Wszystko w porządku. Abbott, Abbott, Amory”. Jakiś mężczyzna czyta listę i słychać, że
        robi to co wieczór od lat. Szopa zapełnia się bez szmeru. Każde nazwisko w kogoś trafia, każda
        luka też. Jest ich osiemdziesiąt jeden, w tym jedenaście nowych. „Vasko, Pavel” – mówi
        mężczyzna. „To tata” – szepcze Juno i czeka na następne, a następny jest Walsh. Po nazwisku
        Zammit zapada cisza. „I wspominamy Tymczasem, gdzie nie było światła. Wieczny im odpoczynek. Bez
        odbioru”. Wszyscy odwracają się do okna. Lampa płonie, jak każdej nocy od jedenastu lat.
    do:
      - say:
          en: >-
            Later you find Juno under your vehicle, tightening things that were tight. Her mother's name
            was Lena. "Give me something to do," she says.
          pl: >-
            Później znajdujecie Juno pod wozem. Dokręca to, co było dokręcone. Jej matka miała na imię
            Lena. „Dajcie mi coś do roboty” – mówi.
      - choose:
          - id: apprentice
            label:
              en: Teach her engines (from now on, 1 more reroll in Tech tests)
              pl: Nauczcie ją silników (odtąd 1 przerzut więcej w testach Techniki)
            do:
              - say:
                  en: By midnight she has the gearbox out, and is crying into it quite comfortably.
                  pl: Do północy ma wyjętą skrzynię biegów i całkiem wygodnie jej się w nią płacze.
              - remember: swallow-apprentice
          - id: wireless
            label:
              en: Ask her to listen for storms (from now on, reroll 1 sea die a voyage)
              pl: Niech nasłuchuje sztormów (odtąd przerzut 1 kości morza na rejs)
            do:
              - say:
                  en: >-
                    She moves her bed into the wireless shed. Your forecasts come at five to nine, and
                    are never long.
                  pl: >-
                    Przenosi łóżko do szopy z radiem. Prognozy dostajecie za pięć dziewiąta i nigdy nie
                    są długie.
              - remember: swallow-forecasts
        party: true

  - id: swallow-lemon
    scene: [home-port, night, crowd, table]
    text:
      en: >-
        Idris the cook is on trial. A goat has pulled a tarpaulin off something behind the cookhouse,
        and it is a lemon tree, in the ground, six years old. The town has one law: nothing that can't
        be packed in an hour. "I plead guilty," says Idris. "Also there is a cellar." When the noise
        dies down he goes on. "They are alive, good. They think we are dead, so they are not coming to
        fetch us. Then either we go and find them, or we make a place worth coming back to. But I am
        sixty, and I will not eat one more dinner off a suitcase." Hester says nothing. The vote is
        tied, and somebody remembers that you live here.
      pl: >-
        Kucharz Idris staje przed sądem. Koza ściągnęła plandekę z czegoś za kuchnią i jest to drzewko
        cytrynowe, w gruncie, sześcioletnie. Miasteczko ma jedno prawo: nic, czego nie da się spakować w
        godzinę. „Przyznaję się” – mówi Idris. „Jest też piwnica”. Gdy wrzawa cichnie, ciągnie dalej:
        „Żyją, dobrze. Myślą, że my nie, więc po nas nie przypłyną. Albo ruszamy ich szukać, albo robimy
        tu coś, do czego warto wrócić. Ale ja mam sześćdziesiąt lat i nie zjem więcej ani jednego obiadu
        na walizce”. Hester milczy. Głosy rozkładają się po równo i ktoś sobie przypomina, że wy też tu
        mieszkacie.
    do:
      - choose:
          - id: stone
            label:
              en: Build in stone (the port may add a tower and houses)
              pl: Budujcie z kamienia (port może postawić wieżę i domy)
            do:
              - say:
                  en: >-
                    Idris is sentenced to make lemonade. In the morning you hear, for the first time in
                    this place, a spade.
                  pl: >-
                    Idris zostaje skazany na zrobienie lemoniady. Rano po raz pierwszy w tym miejscu
                    słychać łopatę.
              - remember: swallow-rooted
          - id: boats
            label:
              en: Build boats (the port may add a slipway and a lifeboat)
              pl: Budujcie łodzie (port może postawić pochylnię i łódź ratunkową)
            do:
              - say:
                  en: >-
                    The law stands. The court measures the tree, finds that it could be dug up in fifty
                    minutes, and acquits it.
                  pl: >-
                    Prawo zostaje w mocy. Sąd mierzy drzewko, ustala, że da się je wykopać w
                    pięćdziesiąt minut, i je uniewinnia.
              - remember: swallow-afloat
        party: true
      - say:
          en: >-
            Afterwards Idris shows you the stores book. A pint of lamp oil, every night, in Hester's
            writing, four thousand times. He turns back nine years and puts his thumb beside the ninth
            of June. It says: half a pint.
          pl: >-
            Potem Idris pokazuje wam księgę magazynową. Kwarta nafty co noc, pismem Hester, cztery
            tysiące razy. Cofa się o dziewięć lat i kładzie kciuk przy dziewiątym czerwca. Stoi tam: pół
            kwarty.

  - id: swallow-ninth-of-june
    scene: [home-port, night, matriarch]
    text:
      en: >-
        Hester asks you up the ladder, and talks with her back to you. "She came. Ten past one in the
        morning, just off the bar, and I had the glass on her. My Ruth was on the bridge. They had the
        yellow flag up, and they were laid out on the car deck in rows." She trims the wick. "I had
        thirty-one children asleep down there, and a bottle of aspirin. You can't cross that bar without
        the lamp. So." She shows you: finger and thumb. "She sounded her horn until it was nearly day. I
        told the little ones it was a cow. Lena Vasko was at the rail, on her feet. She might have been
        one that got better, ashore. I have thought about it a good deal. I would do it again, and I
        would like somebody to know."
      pl: >-
        Hester woła was na górę i mówi, stojąc tyłem. „Przypłynęła. Dziesięć po pierwszej w nocy, tuż za
        mielizną, miałam ją w lunecie. Moja Ruth stała na mostku. Wywiesili żółtą flagę, a na pokładzie
        samochodowym leżeli rzędami”. Przycina knot. „Na dole spało mi trzydzieścioro jeden dzieci, a
        miałam fiolkę aspiryny. Bez lampy przez tę mieliznę nie przejdziesz. No więc”. Pokazuje wam:
        kciuk i palec. „Trąbiła prawie do świtu. Maluchom powiedziałam, że to krowa. Lena Vasko stała
        przy relingu, o własnych siłach. Na lądzie może by z tego wyszła. Dużo o tym myślałam.
        Zrobiłabym to drugi raz i chcę, żeby ktoś o tym wiedział”.
    do:
      - when: {anyone: {deed: anything-to-declare-cured}}
        then:
          - say:
              en: >-
                "Juno says that you kept a hutful of sick people ashore, in New Zealand, and nobody
                caught it." She waits. "I wish she hadn't told me that."
              pl: >-
                „Juno mówi, że w Nowej Zelandii dzięki wam cały barak chorych został na lądzie i nikt
                się nie zaraził”. Czeka chwilę. „Wolałabym tego nie wiedzieć”.
      - when: {anyone: {deed: anything-to-declare-towed}}
        then:
          - say:
              en: >-
                "I hear that you watched a boatload of sick people towed out to sea, in New Zealand,"
                she says. "That is why it's you I'm telling."
              pl: >-
                „Podobno w Nowej Zelandii na waszych oczach wyholowano w morze łódź pełną chorych” –
                mówi. „Dlatego opowiadam to wam”.
      - choose:
          - id: tell
            label:
              en: The town must hear it from her, whatever it does then
              pl: Miasteczko musi to od niej usłyszeć, cokolwiek potem zrobi
            do: [story: swallow-meeting]
          - id: hush
            label:
              en: Keep her secret (she slips each knight 1 Fuel a chapter)
              pl: Dochowajcie tajemnicy (co rozdział podrzuci każdemu 1 Paliwo)
            do:
              - say:
                  en: >-
                    She nods. At the foot of the ladder Juno is waiting with cocoa for her, as she does
                    every night, and asks what you were all talking about. Wicks, you say.
                  pl: >-
                    Kiwa głową. Pod drabiną czeka Juno z kakao dla niej, jak co wieczór, i pyta, o czym była ta długa rozmowa. O knotach, mówicie.
              - remember: swallow-hushed
        party: true

  - id: swallow-meeting
    scene: [home-port, dusk, crowd, matriarch]
    text:
      en: >-
        She tells it standing, in the same words. The thirty-one children are mostly grown now, and sit
        along the front, alive. Nobody can think what to do with that. Juno walks out. For nineteen
        nights Hester climbs the ladder with no one watching; on the twentieth there is a mug of cocoa
        on the bottom rung, stone cold, and put there hard enough to chip it.
      pl: >-
        Opowiada to na stojąco, tymi samymi słowami. Tamte dzieci są już prawie dorosłe i siedzą w
        pierwszych rzędach, żywe. Nikt nie wie, co z tym począć. Juno wychodzi. Przez dziewiętnaście
        wieczorów Hester wspina się po drabinie i nikt nie patrzy. Dwudziestego na najniższym szczeblu
        stoi kubek kakao, zupełnie zimnego, postawiony tak, że aż się wyszczerbił.
    do: [remember: swallow-told]

  - id: swallow-over
    scene: [control-room, lamplight, mechanic, matriarch]
    text:
      en: >-
        Juno has built a transmitter out of everything that you ever brought home. At nine she lets her
        father get as far as Vasko, presses the key and says, "And Juno." It is a long time before
        anyone at either end makes sense. Then the captain comes on. They are on a sealers' rock, far to
        the south, says Ruth Amory. The fever burnt out years ago. They have boiled down enough oil for
        one passage, and the hull will not stand another winter, so they are coming. "One thing first.
        My people will ask. Why was there no light? Over."
      pl: >-
        Juno zbudowała nadajnik ze wszystkiego, co przez ten czas przyjechało w waszych bagażnikach. O dziewiątej
        pozwala ojcu dojść do nazwiska Vasko, naciska klucz i mówi: „I Juno”. Długo po żadnej stronie
        nie pada nic sensownego. Potem odzywa się kapitan. Siedzą na skale łowców fok, daleko na
        południu, mówi Ruth Amory. Gorączka wygasła przed laty. Wytopili tranu na jeden rejs, a kadłub
        następnej zimy nie wytrzyma, więc płyną. „Tylko jedno. Moi ludzie zapytają. Dlaczego nie było
        światła? Odbiór”.
    do:
      - choose:
          - id: truth
            label:
              en: Hand Hester the microphone (the last chapter will be a little harder)
              pl: Podajcie mikrofon Hester (ostatni rozdział będzie trochę trudniejszy)
            do:
              - remember: swallow-confessed
              - say:
                  en: >-
                    It takes her four sentences. The Swallow goes off the air, and stays off for six
                    days of good sailing weather. On the seventh Pavel reads the list, and at the end of
                    it gives a course and speed.
                  pl: >-
                    Wystarczają jej cztery zdania. „Jaskółka” milknie i milczy przez sześć dni dobrej
                    pogody. Siódmego Pavel czyta listę, a na końcu podaje kurs i prędkość.
              - when: {deed: swallow-hushed}
                then:
                  - say:
                      en: >-
                        Juno has heard it with the headphones on, from a yard away. She looks at you.
                        "Wicks," she says. She keeps the set working, because it is needed, but she does
                        nothing more for you.
                      pl: >-
                        Juno słyszy to w słuchawkach, z odległości metra. Patrzy na was. „O knotach” –
                        mówi. Radia pilnuje dalej, bo jest potrzebne, ale dla was nie robi już nic.
                  - remember: swallow-estranged
                  - forget: swallow-apprentice
                  - forget: swallow-forecasts
          - id: storm
            label: {en: Say that a storm blew it out, pl: "Powiedzcie, że zgasił je sztorm"}
            do:
              - when: {deed: swallow-told}
                then:
                  - say:
                      en: >-
                        Fifty people in the shed know better. "Terrible storm," says Idris. "Took the
                        roof off," says somebody else. Juno holds the key down for them, and looks at
                        the wall.
                      pl: >-
                        Pięćdziesiąt osób w szopie wie, jak było. „Straszny sztorm” – mówi Idris. „Dach
                        zerwało” – dodaje ktoś. Juno trzyma im klucz i patrzy w ścianę.
                otherwise:
                  - say:
                      en: >-
                        "A storm," says Ruth, who was there, on a flat calm night. The set hums. "Yes.
                        I'll tell them that. Is my mother keeping well?"
                      pl: >-
                        „Sztorm” – powtarza Ruth, która tam była, w noc gładką jak stół. Radio buczy.
                        „Tak. Tak im powiem. Mama zdrowa?”
        party: true

  # After a last chapter that was won. Two earlier wins, or one and the houses, make it a good ending.
  - id: swallow-gangplank
    scene: [quay, dawn, crowd, crowd]
    text:
      en: >-
        The ramp comes down. Two crowds stand looking at each other, each searching for people eleven
        years younger. Then Pavel Vasko, who can think of nothing else, begins to read the list, and one
        at a time they answer and walk across.
      pl: >-
        Opada rampa. Dwa tłumy stoją naprzeciw siebie i każdy wypatruje ludzi o jedenaście lat
        młodszych. Wreszcie Pavel Vasko, któremu nic innego nie przychodzi do głowy, zaczyna czytać
        listę, a oni po kolei odpowiadają i przechodzą.
    do:
      - when: {deed: swallow-doctor}
        then:
          - say:
              en: >-
                Dr Anand is waiting at the bottom with her bag. "I said I'd be back with the medicine,"
                she says.
              pl: Na dole czeka doktor Anand z torbą. „Mówiłam, że wrócę z lekarstwem” – oznajmia.
      - when: {won: swallow-song}
        then:
          - say:
              en: >-
                The eleven children born on the rock already know the chorus. They had it from a whaler,
                with the names all wrong.
              pl: >-
                Jedenaścioro dzieci urodzonych na skale zna już refren. Mają go od wielorybnika, z
                poprzekręcanymi nazwiskami.
      - when: {unless: {deed: swallow-drained}}
        then:
          - say:
              en: >-
                Idris goes among them with a basket, putting a lemon into every hand, and looking at
                their gums.
              pl: Idris chodzi między nimi z koszem, każdemu wciska cytrynę i zagląda w dziąsła.
      - when: {unless: {either: [{wins: 3}, {wins: 2, built: swallow-houses}]}}
        then: [remember: swallow-too-little]

  # After a last chapter that was lost.
  - id: swallow-last-call
    scene: [high-seas, night, ship-ferry]
    text:
      en: >-
        "Swallow, Swallow, Swallow. Pumps failing. Oil for six hours. We are going to try the bar at
        Meanwhile, weather or no. No list tonight."
      pl: >-
        „Tu Jaskółka, Jaskółka, Jaskółka. Pompy siadają. Tranu na sześć godzin. Spróbujemy przejść
        mieliznę pod Tymczasem, bez względu na pogodę. Listy dziś nie będzie”.
    do: [remember: swallow-beaten]

  - id: swallow-successor
    scene: [home-port, fog, matriarch, grave]
    text:
      en: >-
        You came only to bring back a few things that were found beside a road. Hester looks through
        them, and pushes one across to you. "That was meant to go further," she says. There is a bunk
        with a name chalked over it. Nobody rubs it out; Idris writes yours underneath, and asks if
        there is anything that you don't eat.
      pl: >-
        Przyjeżdżasz tylko oddać parę rzeczy znalezionych przy drodze. Hester je przegląda i jedną
        przesuwa w twoją stronę. „To miało zajechać dalej” – mówi. Jest wolna prycza, a nad nią imię
        wypisane kredą. Nikt go nie ściera. Idris dopisuje pod spodem twoje i pyta, czy czegoś nie
        jadasz.
    do: [gain: {meds: 1, xp: 1}]

  - id: swallow-stranger
    scene: [home-port, night, mechanic]
    text:
      en: >-
        You follow a light, and it turns out to be a town of tents. A girl with a soldering iron tells
        you the whole thing in one breath: a ferry, eleven years, all their parents, alive somewhere,
        and these people here are getting them back. "You've got wheels," she says. It does not seem to
        be a question.
      pl: >-
        Jedziesz za światłem i trafiasz do miasteczka z namiotów. Dziewczyna z lutownicą wykłada ci
        wszystko jednym tchem: prom, jedenaście lat, wszyscy rodzice, gdzieś żyją, a ci tutaj mają ich
        sprowadzić. „Masz koła” – mówi. Nie brzmi to jak pytanie.
    do: [gain: {fuel: 1}]

encounter:
  - id: swallow-home
    campaign: swallow
    name: {en: Port Meanwhile, pl: Port Tymczasem, pl-to: do Portu Tymczasem, pl-at: w Porcie Tymczasem}
    icon: old-lantern
    scene: [home-port, day, child]
    landmark: k12
    bot: {worth: 4}
    text:
      en: >-
        Somebody on the lamp platform knows your engine, and by the time you reach the tents there is a
        place laid. You can stay an hour. Everything here is measured in hours.
      pl: >-
        Ktoś na pomoście lampy poznaje twój silnik i zanim dojeżdżasz do namiotów, talerz już czeka.
        Możesz zostać godzinę. Tu wszystko mierzy się na godziny.
    do:
      - choose:
          - id: hall
            label: {en: Hear them practise the song, pl: "Posłuchaj, jak ćwiczą pieśń"}
            when: {deed: swallow-sung-here}
            secret: true
            do:
              - say:
                  en: There is a new verse, and you are in it, taller.
                  pl: Doszła nowa zwrotka. Występujesz w niej, w większym rozmiarze.
              - gain: {xp: 3}
          - id: boom
            label: {en: Pick over what the boom has caught, pl: "Przejrzyj to, co złapała zapora"}
            when: {deed: swallow-boomed}
            secret: true
            do:
              - say:
                  en: >-
                    Half the wreckage of the coast fetches up on that chain, and the children have it
                    sorted.
                  pl: Na tym łańcuchu staje połowa szczątków z wybrzeża, a dzieci już je posortowały.
              - {draw-gear: 1, working: true}
          - id: oil
            label: {en: Carry the oil up for Hester, pl: Wnieś Hester naftę na górę}
            do:
              - say:
                  en: Forty rungs. She measures out the night's pint, and pours what is over into your can.
                  pl: Czterdzieści szczebli. Odmierza kwartę na noc, a resztę wlewa ci do kanistra.
              - gain: {fuel: 2}
          - id: table
            label: {en: Let Idris feed you, pl: Daj się nakarmić Idrisowi}
            do:
              - say:
                  en: >-
                    "Thin," he says, and does something about it.
                  pl: „Skóra i kości” – stwierdza i bierze się do rzeczy.
              - heal: 3
              - gain: {water: 1}
