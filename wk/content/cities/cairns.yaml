# Cairns keeps the last of the reef alive in bathtubs, by pedalling. It is damp and patient, and
# reckons in hours and centuries. Boats from the Solomons and New Guinea tie up here.
encounter:
  - id: cairns-roster
    city: cairns
    name: {en: "Ama Gela, keeper of the roster", pl: "Ama Gela, strażniczka grafiku"}
    icon: cycling
    scene: [cairns, rain, official]
    flavour:
      en: She buys hours, and tonight she is two short.
      pl: Skupuje godziny, a na dziś brakuje jej dwóch.
    text:
      en: >-
        Three hundred bicycles are bolted to the floor of the car park, and their hum is the sound
        of the reef breathing. It has not stopped in thirty-one years. Ama Gela walks the rows with
        a slate. Saddle 212 is empty: Mr Moffat died on it at four, and his neighbours kept his
        pedals turning until she came by. "Two hours," she says. "I don't mind whose legs."
      pl: >-
        Do posadzki parkingu przykręcono trzysta rowerów, a ich szum to oddech rafy. Nie ustał od
        trzydziestu jeden lat. Ama Gela chodzi między rzędami z tabliczką. Siodełko 212 jest puste:
        pan Moffat umarł na nim o czwartej, a sąsiedzi kręcili jego pedałami, póki nie nadeszła.
        „Dwie godziny” – mówi. „Wszystko mi jedno, czyimi nogami”.
    do:
      - choose:
          - id: engine
            label: {en: Run the belt off your back wheel, pl: Załóż pas na tylne koło wozu}
            cost: {fuel: 1}
            do:
              - say:
                  en: >-
                    The whole row gets off and goes to the funeral, walking like sailors. They bring
                    you back something from the wake.
                  pl: >-
                    Cały rząd zsiada i idzie na pogrzeb, kołysząc się jak marynarze. Przynoszą ci
                    coś ze stypy.
              - gain: {meds: 1, water: 1}
          - id: pedal
            label: {en: Take saddle 212, pl: Siądź na siodełku 212}
            do:
              - say:
                  en: >-
                    It is still set for his height. His hours were paid in advance, and she counts
                    them out to you.
                  pl: >-
                    Wciąż jest ustawione na jego wzrost. Zapłatę za te godziny miał już odłożoną,
                    więc Ama odlicza ją tobie.
              - wounds: 1
              - gain: {any: 2}

  - id: cairns-croupier
    city: cairns
    name: {en: "Lucky Wen, the last croupier", pl: "Wen Szczęściarz, ostatni krupier"}
    icon: crab
    scene: [cairns, night, trader, table]
    flavour:
      en: One table is still open, and the first chip is free.
      pl: Jeden stół wciąż jest czynny, a pierwszy żeton za darmo.
    text:
      en: >-
        The casino's ball was lost years ago, so Wen uses a small crab. He slides you a chip, on the
        house. "Cash it, or play it."
      pl: >-
        Kulka od ruletki zginęła przed laty, więc Wen używa małego kraba. Przesuwa ku tobie żeton,
        na koszt firmy. „Do kasy albo na stół”.
    do:
      - choose:
          - id: play
            label: {en: Put it on red, pl: Postaw na czerwone}
            do:
              - roll:
                  - up-to: 4
                    do:
                      - say:
                          en: The crab considers red, and sits down in black.
                          pl: Krab rozważa czerwone i siada na czarnym.
                  - up-to: 8
                    do: [story: cairns-croupier-again]
          - id: cash
            label: {en: Cash it, pl: Idź do kasy}
            do:
              - say:
                  en: >-
                    "Nobody ever does that," says Wen, hurt.
                  pl: „Nikt tak nie robi” – mówi Wen z urazą.
              - gain: {any: 1}

  - id: cairns-night-nurse
    city: cairns
    name: {en: "Mr Ito, night nurse to the reef", pl: "Pan Ito, nocny pielęgniarz rafy"}
    icon: coral
    scene: [cairns, night, scientist]
    flavour:
      en: It happens one night a year, and he thinks that it is tonight.
      pl: To się zdarza raz w roku i jego zdaniem właśnie dziś.
    text:
      en: >-
        The coral spawns by the moon, and the casino's dome is too green with slime to let it in, so
        for nineteen years Mr Ito has carried a paper one past the bathtubs on a pole. He has never
        been sure that they believe it. Tonight, in tub forty, something like a pink snowflake lets
        go and rises. Then a thousand do.

        "Oh," he says. "Oh, no. Oh, my dears." They must be carried to tub twelve within the hour,
        by the spoonful, to meet the others. And somebody has to go on being the moon.
      pl: >-
        Koralowce rozmnażają się w rytmie księżyca, a tego przez zarośniętą kopułę kasyna nie widać,
        więc pan Ito od dziewiętnastu lat obnosi między wannami papierowy, na tyczce. Nigdy nie był
        pewien, czy mu wierzą. Dziś w wannie czterdziestej odrywa się i płynie w górę coś jak różowy
        płatek śniegu. Potem tysiąc takich.

        „Och” – mówi. „Och, nie. Och, moje kochane”. W ciągu godziny trzeba je przenieść łyżeczką do
        dwunastej, na spotkanie z resztą. A ktoś musi dalej być księżycem.
    do:
      - choose:
          - id: spoon
            label: {en: Take the spoon, pl: Weź łyżeczkę}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You do not spill one. In four centuries, he says, ships will have to go
                        round what you did tonight.
                      pl: >-
                        Nie ronisz ani kropli. Za czterysta lat, mówi, statki będą musiały opływać
                        to, co dziś niesiesz.
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: You sneeze. He says that it was only a small atoll.
                      pl: Kichasz. Mówi, że to był tylko nieduży atol.
          - id: moon
            label: {en: Be the moon, pl: Bądź księżycem}
            do:
              - say:
                  en: >-
                    You rise, cross the gaming floor and set behind the bar. You have not felt so
                    rested in months.
                  pl: >-
                    Wschodzisz, suniesz nad salą gier i zachodzisz za barem. Od miesięcy nic tak cię
                    nie ukoiło.
              - heal: 2

  - id: cairns-shell-bank
    city: cairns
    name: {en: "Salome Fa'alimae, overseas branch", pl: "Salome Fa'alimae, oddział zagraniczny"}
    icon: primitive-necklace
    scene: [cairns, day, matriarch]
    when: {deed: [an-island-by-saturday-founded, an-island-by-saturday-minted]}
    flavour:
      en: Agnes has a sister, and the sister has had a letter.
      pl: Agnes ma siostrę, a siostra dostała list.
    text:
      en: >-
        The Bank of Langalanga is an umbrella at the end of the wharf. Salome has heard the wedding
        speech from three different crews, and had expected you to be taller. She runs a string of
        beads through her fingers until she comes to you.
      pl: >-
        Bank Langalangi to parasol na końcu nabrzeża. Salome słyszała mowę weselną od trzech różnych
        załóg i spodziewała się kogoś wyższego. Przesuwa w palcach sznur paciorków, aż dochodzi do
        ciebie.
    do:
      - choose:
          - id: ground-rent
            label: {en: Draw your share of the island, pl: Odbierz swój udział w wyspie}
            when: {deed: an-island-by-saturday-founded}
            secret: true
            do:
              - say:
                  en: >-
                    Whoever lays a stone owns what grows on it. Yours has had coconuts, and she
                    sends two nephews to look at your axle.
                  pl: >-
                    Kto położył kamień, tego jest to, co na nim wyrośnie. Na twoim obrodziły kokosy,
                    a do tego Salome posyła dwóch siostrzeńców do twojej osi.
              - gain: {water: 2}
              - repair: 2
          - id: interest
            label: {en: Draw the interest on your shell, pl: Podejmij odsetki od muszli}
            when: {deed: an-island-by-saturday-minted}
            secret: true
            do:
              - say:
                  en: >-
                    It has been to two funerals and a canoe launching since you saw it, and has put
                    on weight.
                  pl: >-
                    Od waszego rozstania były na dwóch pogrzebach i jednym wodowaniu, więc sporo ich
                    przybyło.
              - gain: {any: 2}
          - id: pledges
            label: {en: Look over the unredeemed pledges, pl: Przejrzyj niewykupione zastawy}
            do:
              - say:
                  en: For family, she unlocks the second trunk.
                  pl: Dla rodziny otwiera także drugi kufer.
              - barter: 5

  - id: cairns-wantok-house
    city: cairns
    name: {en: Aunty Hilda of the Solomons hostel, pl: Ciocia Hilda z domu wyspiarzy}
    icon: cooking-pot
    scene: [cairns, dusk, islander, crowd]
    when:
      deed:
        - no-such-thing-walked
        - no-such-thing-freed
        - church-of-the-dud-weeded
        - thursdays-war-namesake
    flavour:
      en: On her veranda they are telling a story, and you are in it.
      pl: Na jej werandzie ktoś opowiada historię, w której występujesz.
    text:
      en: >-
        Everyone from the islands sleeps at Hilda's until they find their feet, and pays in news.
        You arrive in the middle of yourself. In this version you have a voice like a conch and
        wrestle a waterspout. "That's never the one," says Hilda, looking you over. "Go on, then.
        Tell us something that only the real one would know."
      pl: >-
        Każdy z wysp śpi u Hildy, póki nie stanie na nogi, a płaci nowinami. Trafiasz na środek
        opowieści o sobie. W tej wersji masz głos jak koncha i mocujesz się z trąbą wodną. „To ma
        być ta osoba?” – Hilda mierzy cię wzrokiem. „No, proszę. Powiedz coś, czego nikt inny by nie
        wiedział”.
    do:
      - choose:
          - id: hymn
            label:
              en: Hum the hymn that the giant walks to
              pl: Zanuć pieśń, przy której chodzi olbrzym
            when: {deed: no-such-thing-walked}
            secret: true
            do:
              - say:
                  en: >-
                    Hilda's left elbow comes up by itself. Eleven years she was that elbow. She
                    shuts the door, and gets out the Union's emergency tin.
                  pl: >-
                    Lewy łokieć Hildy sam idzie w górę. Jedenaście lat była tym łokciem. Zamyka
                    drzwi i wyjmuje żelazny zapas Koła.
              - gain: {ammo: 2}
          - id: hold
            label: {en: Name the nine from the hold, pl: Wymień dziewięcioro z ładowni}
            when: {deed: no-such-thing-freed}
            secret: true
            do:
              - say:
                  en: >-
                    At the sixth name a man stands up. He is a fitter, and he has been wondering
                    what to do with his first free week.
                  pl: >-
                    Przy szóstym imieniu ktoś wstaje. Jest ślusarzem i właśnie się zastanawiał, co
                    zrobić z pierwszym tygodniem wolności.
              - mend-gear: 2
              - repair: 2
          - id: word
            label: {en: Repeat the word that Rose said, pl: "Powtórz słowo, które mówi Rose"}
            when: {deed: church-of-the-dud-weeded}
            secret: true
            do:
              - say:
                  en: >-
                    "That's Mum!" cries a student nurse. Her fees came after all, and she would like
                    to show you what they paid for.
                  pl: >-
                    „To mama!” – woła uczennica pielęgniarstwa. Czesne jednak doszło, więc
                    dziewczyna chętnie ci pokaże, na co poszło.
              - heal: 2
              - gain: {meds: 1}
          - id: fridge
            label:
              en: Say which way the fridge door opens
              pl: Powiedz, w którą stronę otwiera się lodówka
            when: {deed: thursdays-war-namesake}
            secret: true
            do:
              - say:
                  en: >-
                    Hilda fetches a parcel from Doreen, packed in sawdust. It has been mostly ice,
                    and some of it still is.
                  pl: >-
                    Hilda przynosi paczkę od Doreen, obłożoną trocinami. Był w niej głównie lód i
                    trochę go jeszcze zostało.
              - gain: {water: 2}
              - heal: 1
          - id: listen
            label: {en: Sit down and hear how it ends, pl: "Usiądź i posłuchaj, jak to się kończy"}
            do:
              - say:
                  en: You win. Then somebody starts another, about a place not far from here.
                  pl: Wygrywasz. Potem ktoś zaczyna następną, o pewnym miejscu niedaleko stąd.
              - rumour: 1

  - id: cairns-mrs-oge
    city: cairns
    name: {en: "Mrs Oge, who mends clocks", pl: "Pani Oge, zegarmistrzyni"}
    icon: alarm-clock
    scene: [cairns, dawn, matriarch, elder]
    when: {deed: church-of-the-dud-defused}
    flavour:
      en: An old man in uniform shorts has been on her step for three days.
      pl: Na jej schodkach od trzech dni siedzi starzec w służbowych szortach.
    text:
      en: >-
        Silas Oge has come over from the Church of the Dud, and got as far as his wife's doormat. He
        swore to tell nobody what he was doing there, and he is not good at stopping things once
        they are set. She speaks to you over his head. "You've been in that place. Sixteen years.
        Was it a woman?"
      pl: >-
        Silas Oge przypłynął z Kościoła Niewybuchu i dotarł aż do wycieraczki żony. Przysiągł nikomu
        nie mówić, co tam robił, a jak już się go nastawi, trudno go zatrzymać. Ona zwraca się do
        ciebie ponad jego głową. „Znasz to miejsce. Szesnaście lat. To była kobieta?”
    do:
      - choose:
          - id: crypt
            label: {en: Tell her what was under the altar, pl: "Powiedz jej, co było pod ołtarzem"}
            when: {deed: church-of-the-dud-defused}
            secret: true
            do:
              - say:
                  en: >-
                    She asks how many islands. Then she goes inside, and one by one you hear forty
                    clocks stop, so that he will be able to sleep. He won't be needing his kit.
                  pl: >-
                    Pyta, ile wysp. Potem wchodzi do domu i słychać, jak jeden po drugim staje
                    czterdzieści zegarów, żeby mógł zasnąć. Sprzęt nie będzie mu już potrzebny.
              - {draw-gear: 1, working: true}
          - id: oath
            label: {en: Say that it is for him to tell, pl: "Powiedz, że sam musi jej to wyznać"}
            do:
              - say:
                  en: She sighs, and brings out two cups of tea. It is one more than yesterday.
                  pl: Wzdycha i wynosi dwie herbaty. O jedną więcej niż wczoraj.
              - gain: {water: 1}

  - id: cairns-matron
    city: cairns
    name: {en: Matron Sogo of the Base Hospital, pl: Przełożona Sogo ze szpitala miejskiego}
    icon: hospital-cross
    scene: [cairns, rain, medic]
    when: {deed: [eight-hundred-tongues-pupil, walking-fire-godparent]}
    flavour:
      en: She left New Guinea at six, and stops everyone who smells of its smoke.
      pl: Opuściła Nową Gwineę jako sześciolatka i zaczepia każdego, kto pachnie tamtym dymem.
    text:
      en: >-
        She was put on the last boat with a label round her neck, while her mother stayed to finish
        a list of operations. She is seventy now. She takes your pulse, though you have not asked
        her to, and keeps hold of the wrist. "Is there anyone left there," she says, "who does it
        properly?"
      pl: >-
        Wsadzono ją na ostatnią łódź z kartką na szyi, a matka została, żeby dokończyć zaplanowane
        operacje. Dziś ma siedemdziesiąt lat. Mierzy ci puls, choć nikt o to nie prosił, i nie
        puszcza nadgarstka. „Został tam ktoś” – pyta – „kto robi to porządnie?”
    do:
      - choose:
          - id: voice
            label: {en: Scold her as the old bird does, pl: Zbesztaj ją tak jak stary ptak}
            when: {deed: eight-hundred-tongues-pupil}
            secret: true
            do:
              - say:
                  en: >-
                    "No, no, no, like this." You have the accent exactly. She sits down on the floor
                    of the ward. Later, she unlocks the cupboard that is kept for Doctor Eti.
                  pl: >-
                    „Nie, nie, nie, o tak”. Trafiasz w akcent co do nuty. Przełożona siada na
                    podłodze sali. Później otwiera szafkę trzymaną dla doktor Eti.
              - cure: 1
              - gain: {meds: 2}
          - id: birth
            label:
              en: Tell her about the birth in the fig tree
              pl: Opowiedz o porodzie na figowcu
            when: {deed: walking-fire-godparent}
            secret: true
            do:
              - say:
                  en: >-
                    Any child of that island is her niece, she says, so the debt is hers. She pays
                    it with a needle and very clean thread.
                  pl: >-
                    Każde dziecko z tej wyspy to jej rodzina, mówi, więc dług przechodzi na nią.
                    Spłaca go igłą i bardzo czystą nicią.
              - heal: 3
              - gain: {meds: 1}
          - id: nobody
            label: {en: Say that it is all forest now, pl: "Powiedz, że został tylko las"}
            do:
              - say:
                  en: She nods, and changes your dressing.
                  pl: Kiwa głową i zmienia ci opatrunek.
              - heal: 1

  - id: cairns-skipper
    city: cairns
    name:
      en: Skipper Garrick, who steers with a door
      pl: Szyper Garrick, który steruje drzwiami
    icon: fishing-boat
    scene: [cairns, day, fisher]
    when: {deed: [presumed-fed-rudder, presumed-fed-herald]}
    flavour:
      en: He is raising forty boats to go and settle New Guinea.
      pl: Zbiera czterdzieści łodzi, żeby zasiedlić Nową Gwineę.
    text:
      en: >-
        Something bit the rudder off his trawler up there, and while he drifted he smelt dinner. He
        has been thinking about it ever since. Two hundred hungry families have signed his list, and
        they are all on the wharf with their bedding. "You've been," he says. "Tell them what it's
        like."
      pl: >-
        Coś odgryzło mu tam ster, a kiedy dryfował, poczuł zapach obiadu. Od tamtej pory nie myśli o
        niczym innym. Na jego listę wpisało się dwieście głodnych rodzin i wszystkie stoją na
        nabrzeżu z pościelą. „Wracasz stamtąd” – mówi. „Powiedz im, jak tam jest”.
    do:
      - choose:
          - id: leeches
            label: {en: Perform your piece, pl: Odegraj swoją rolę}
            when: {deed: presumed-fed-herald}
            secret: true
            do:
              - say:
                  en: >-
                    They pick up their bedding and their thin children, and go home. That night a
                    stranger in a cardigan leaves your fee on the bonnet.
                  pl: >-
                    Zabierają pościel i chude dzieci i wracają do domów. W nocy ktoś w rozpinanym
                    swetrze zostawia ci na masce honorarium.
              - gain: {any: 3}
          - id: rudder
            label: {en: Show them the marks on his rudder, pl: Pokaż im ślady na jego sterze}
            when: {deed: presumed-fed-rudder}
            secret: true
            do:
              - say:
                  en: >-
                    A boy puts his whole arm through one. The fleet is put off, and Garrick buys his
                    rudder back.
                  pl: >-
                    Jakiś chłopiec wkłada w jeden z nich całą rękę. Wyprawa zostaje odłożona, a
                    Garrick odkupuje swój ster.
              - gain: {fuel: 2}
          - id: one-boat
            label:
              en: Tell him to send one boat a month
              pl: Poradź, żeby słał jedną łódź na miesiąc
            do:
              - say:
                  en: >-
                    It takes him a moment. Then he tears the list into strips, and they begin
                    drawing lots.
                  pl: Chwilę to trwa. Potem drze listę na paski i zaczyna się losowanie.
              - gain: {xp: 1}

story:
  - id: cairns-croupier-again
    scene: [cairns, night, trader, table]
    text:
      en: >-
        Red. Two chips. The crab is put back in the middle, breathing hard, and people drift over
        from the bicycles to watch.
      pl: Czerwone. Dwa żetony. Zdyszany krab wraca na środek, a od rowerów zaczynają ściągać gapie.
    do:
      - choose:
          - id: ride
            label: {en: Let it ride, pl: Graj o wszystko}
            do:
              - roll:
                  - up-to: 4
                    do:
                      - say:
                          en: Zero. It goes there to be alone.
                          pl: Zero. Chodzi tam, kiedy chce pobyć sam.
                  - up-to: 8
                    do:
                      - say:
                          en: Red! You have broken the bank, which is a biscuit tin.
                          pl: Czerwone! Rozbijasz bank, czyli puszkę po herbatnikach.
                      - gain: {any: 4}
          - id: stop
            label: {en: Take your winnings, pl: Zabierz wygraną}
            do: [gain: {any: 2}]
