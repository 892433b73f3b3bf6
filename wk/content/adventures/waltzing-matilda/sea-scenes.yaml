# What waits at each sea goal. The goal is met however it goes, as a mishap is a yarn too.
story:
  - id: matilda-apple-scene
    scene: [hall, child, child]
    text:
      en: >-
        It goes from desk to desk. Thirty children smell it, and one asks where the battery goes.
        Miss Tran says that they may now proceed to B, and looks at you in a considering way, and
        asks whether you have ever come across a Bear. Behind her the caretaker is gazing at the
        pips like a man who owns a still.
      pl: >-
        Wędruje z ławki do ławki. Trzydzieścioro dzieci je wącha, a jedno pyta, gdzie się wkłada
        baterię. Panna Tran ogłasza, że można przejść do litery K, mierzy cię wzrokiem i pyta, czy
        nie wiesz czegoś o Krokodylach. Woźny za jej plecami patrzy na pestki jak człowiek, który ma
        w piwnicy aparaturę.
    do:
      - choose:
          - id: tell
            label:
              en: Shoot it off the caretaker's head, for 1 more yarn
              pl: Zestrzel je woźnemu z głowy, o 1 historię więcej
            bot: {worth: 6}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: Thirty equal pieces. They go straight on to fractions.
                      pl: Trzydzieści równych kawałków. Klasa od razu przechodzi do ułamków.
                  - advance: matilda-swag
                  - gain: {xp: 1}
                failure: [say: {en: W is for Window., pl: O jak Okno.}, lose: {fuel: 1}]
          - id: pips
            label:
              en: Slip the caretaker the core, if he will bring his still
              pl: Daj woźnemu ogryzek, jeśli przywiezie aparaturę
            when: {unless: {deed: matilda-bar}}
            bot: {worth: 6}
            do:
              - say:
                  en: >-
                    He says that with one core for the flavour he can do you ninety gallons by the
                    concert.
                  pl: Mówi, że z jednym ogryzkiem dla smaku zrobi na koncert czterysta litrów.
              - remember: matilda-bar
          - id: choir
            label: {en: Teach the class the chorus, pl: Naucz klasę refrenu}
            bot: {worth: 4}
            do: [{advance: matilda-voices, by: 2}]

  - id: matilda-pearl-scene
    scene: [underwater]
    text:
      en: >-
        Nine fathoms down there is a shell as wide as a cartwheel, ajar, with a light on inside. It
        has grown round the wheel of a sunken launch. Lina, who is ten and is holding your hat, says
        that the pearl is for tourists and the good stuff is in the launch. You have breath for one
        of them.
      pl: >-
        Szesnaście metrów niżej leży muszla wielka jak koło od wozu, uchylona, a w środku pali się
        światło. Obrosła ster zatopionej motorówki. Lina, która ma dziesięć lat i trzyma ci
        kapelusz, mówi, że perła jest dla turystów, a porządne rzeczy leżą w kabinie. Tchu starczy
        ci na jedno.
    do:
      - choose:
          - id: pearl
            label:
              en: Reach into the shell, for 1 more yarn
              pl: Sięgnij do muszli, o 1 historię więcej
            bot: {worth: 7}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It is the size of an egg. Lina lets you hold it for a bit, and then takes it
                        down again for the next person.
                      pl: >-
                        Jest wielkości jajka. Lina daje ci ją chwilę potrzymać, po czym odnosi na
                        dno dla następnych.
                  - advance: matilda-swag
                  - gain: {xp: 2}
                failure:
                  - say:
                      en: It shuts. Lina comes down and tickles it.
                      pl: Muszla się zamyka. Lina nurkuje i ją łaskocze.
                  - wounds: 2
          - id: launch
            label: {en: Take her advice, pl: Posłuchaj jej rady}
            bot: {worth: 4}
            do: [{draw-gear: 1, working: true, aquatic: true}]

  - id: matilda-meddle-scene
    scene: [village, fisher, fisher]
    text:
      en: >-
        You ask two brothers the way to the harbour, and they point in opposite directions. It
        emerges that they have not agreed since their father left them one boat, which they sawed in
        half. By noon both families have come out with oars. By one o'clock, as the only person
        related to nobody, you have been made the judge.
      pl: >-
        Pytasz dwóch braci o drogę do portu, a oni wskazują w przeciwne strony. Okazuje się, że nie
        zgodzili się w niczym, odkąd ojciec zostawił im jedną łódź, którą przepiłowali na pół. W
        południe obie rodziny stoją już z wiosłami. O pierwszej, jako jedyna osoba z nikim
        niespokrewniona, masz wydać wyrok.
    do:
      - choose:
          - id: judge
            label: {en: "Give judgment, for 1 more yarn", pl: "Wydaj wyrok, o 1 historię więcej"}
            bot: {worth: 7}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You order them to swap halves. Each is sure that he has robbed the other,
                        and there is peace.
                      pl: >-
                        Każesz im zamienić się połówkami. Każdy jest pewien, że oskubał drugiego, i
                        nastaje pokój.
                  - advance: matilda-swag
                  - gain: {xp: 1}
                  - gain: {fuel: 1, water: 1}
                failure:
                  - say:
                      en: You unite them. They both have oars.
                      pl: Udaje ci się ich zjednoczyć. Obaj mają wiosła.
                  - wounds: 2
          - id: bolt
            label: {en: Bolt the boat back together in the night, pl: Nocą skręć łódź z powrotem}
            bot: {worth: 7}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        They are at sea before they notice, and will sail over for the concert,
                        arguing. You keep what was left over.
                      pl: >-
                        Orientują się dopiero na morzu i przypłyną na koncert, cały czas się kłócąc.
                        Co zostało z montażu, jest twoje.
                  - {advance: matilda-voices, by: 1}
                  - gain: {xp: 1}
                  - {draw-gear: 1, working: true}
                failure:
                  - say:
                      en: There turn out to be two sterns.
                      pl: Okazuje się, że obie połówki to rufy.

  - id: matilda-bride-scene
    scene: [quay, day, crowd]
    text:
      en: >-
        She is on the jetty with a brass band and a photograph that he sent her of somebody else. He
        has got behind your vehicle. "I can't do the voice out of doors," he whispers, in a sort of
        flute. You notice that she has not said a word either, and that she has a large aunt placed
        just behind her, clearing her throat.
      pl: >-
        Czeka na pomoście z orkiestrą dętą i ze zdjęciem, które jej przysłał i na którym jest ktoś
        inny. On schował się za twoim pojazdem. „Na dworze ten głos mi nie wychodzi” – szepcze
        fletem. Zauważasz, że ona też się jeszcze nie odezwała, a tuż za nią ustawiono postawną
        ciotkę, która właśnie odchrząkuje.
    do:
      - choose:
          - id: voice
            label:
              en: Do his voice from behind the vehicle, for 1 more yarn
              pl: Mów za niego zza pojazdu, o 1 historię więcej
            bot: {worth: 6}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You and the aunt exchange vows of great beauty. The couple, who have started
                        laughing, get the benefit.
                      pl: >-
                        Składacie sobie z ciotką przysięgę wielkiej urody. Korzystają na tym młodzi,
                        którzy nie mogą przestać się śmiać.
                  - advance: matilda-swag
                  - gain: {xp: 1}
                  - gain: {meds: 1}
                failure:
                  - say:
                      en: >-
                        They marry anyway. The aunt considers herself engaged to you, and it costs
                        something to get out of.
                      pl: >-
                        Ślub i tak się odbywa. Ciotka uważa się za twoją narzeczoną i trzeba się
                        wykupić.
                  - lose: {fuel: 1}
          - id: band
            label:
              en: Push him out, and book the band for the concert
              pl: Wypchnij go i zamów orkiestrę na koncert
            when: {unless: {deed: matilda-band}}
            cost: {value: 1}
            bot: {worth: 6}
            do:
              - say:
                  en: '"Hello," he pipes. "Oh, thank God," she booms.'
                  pl: „Dzień dobry” – piszczy. „O, chwała Bogu” – dudni ona.
              - remember: matilda-band
          - id: present
            label:
              en: Push him out, and look over the presents
              pl: Wypchnij go i obejrzyj prezenty
            bot: {worth: 4}
            do:
              - say: {en: They have been given two of these., pl: Tego akurat dostali dwie sztuki.}
              - {draw-gear: 1, working: true}

  - id: matilda-stars-scene
    scene: [lighthouse, night, matriarch]
    text:
      en: >-
        From the keeper's log. "Night 14,602. Clear. The one that moves came over at 9.40, blinking
        as usual. I believe there is somebody in it. Lamp still broken, so could not reply. A
        visitor, with a blanket, asks if this is a good place to sleep. Have said that it is a good
        place to stay awake." She blots the line, and looks at the clock. It is 9.31.
      pl: >-
        Z dziennika latarniczki. „Noc 14 602. Pogodnie. Ta ruchoma przeszła o 21.40, mrugając jak
        zwykle. Sądzę, że ktoś w niej siedzi. Lampa nadal zepsuta, więc nie odpowiedziałam. Gość z
        kocem pyta, czy dobrze się tu śpi. Odparłam, że dobrze się tu czuwa”. Osusza linijkę i
        spogląda na zegar. Jest 21.31.
    do:
      - choose:
          - id: flare
            label:
              en: Send up tracer, for 1 more yarn
              pl: Strzel smugowymi w niebo, o 1 historię więcej
            cost: {ammo: 2}
            bot: {worth: 7}
            do:
              - say:
                  en: >-
                    The star stops blinking. Then it blinks very fast indeed, all the way down to
                    the sea.
                  pl: >-
                    Gwiazda przestaje mrugać. A potem mruga jak szalona, przez całą drogę aż do
                    horyzontu.
              - advance: matilda-swag
              - gain: {xp: 1}
          - id: lamp
            label:
              en: Mend the lamp in nine minutes, for 1 more yarn
              pl: Napraw lampę w dziewięć minut, o 1 historię więcej
            bot: {worth: 6}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: She sends HELLO. It sends back, after forty years, WHAT KEPT YOU.
                      pl: >-
                        Nadaje DOBRY WIECZÓR. Po czterdziestu latach przychodzi odpowiedź: NO
                        NARESZCIE.
                  - advance: matilda-swag
                  - gain: {xp: 1}
                  - gain: {fuel: 1}
                failure:
                  - say:
                      en: It lights at 9.52. "Tomorrow, then," she says.
                      pl: Zapala się o 21.52. „No to jutro” – mówi latarniczka.
          - id: sleep
            label:
              en: Lie on your back and watch it go over
              pl: Połóż się na wznak i patrz, jak przelatuje
            bot: {worth: 2}
            do: [heal: 3]

  - id: matilda-duck-scene
    scene: [village, cassowary]
    text:
      en: >-
        There it is, bleached white, with its smile intact. It is in a nest. The bird sitting on it
        is five feet tall, has a bone axe on its head, and has been waiting a very long time for it
        to hatch.
      pl: >-
        Jest. Wypłowiała do białości, ale wciąż uśmiechnięta. Leży w gnieździe. Ptak, który na niej
        siedzi, ma półtora metra wzrostu, kościany topór na głowie i już bardzo długo czeka, aż coś
        się wykluje.
    do:
      - choose:
          - id: snatch
            label:
              en: Fight the mother for it, for 1 more yarn
              pl: Walcz o nią z matką, o 1 historię więcej
            bot: {worth: 6}
            do:
              - fight:
                  type: beast
                  figure: cassowary
                  health: 3
                  attack: melee
                  dice: [green, white]
                  rewards: {xp: 2, meds: 1}
                  defeated: [advance: matilda-swag]
                name: {en: Broody Cassowary, pl: Kwoka kazuara}
                icon: cassowary-head
          - id: both
            label:
              en: Take the duck gently, and let her follow you to the concert
              pl: Weź kaczkę ostrożnie, a matka niech idzie za tobą na koncert
            when: {unless: {deed: matilda-beast}}
            cost: {wounds: 1}
            bot: {worth: 6}
            do:
              - say:
                  en: >-
                    You squeeze it, and it squeaks. She has never been so proud. She will kill
                    anyone who comes near the pair of you.
                  pl: >-
                    Ściskasz, kaczka piszczy. Matka pęka z dumy. Zabije każdego, kto się do was
                    zbliży.
              - remember: matilda-beast
          - id: swap
            label:
              en: Swap it for a lifebuoy, and search the tideline
              pl: Podmień ją na boję i przeszukaj plażę
            bot: {worth: 2}
            do: [{draw-gear: 1, aquatic: true}]

  - id: matilda-strings-scene
    scene: [scrapyard, elder, piano]
    text:
      en: >-
        The only music wire left in the world is in a grand piano, and the piano is forty feet up,
        where the wave left it, in the arms of a crane. A man named Deuteronomy lives underneath and
        sells tickets for when it falls. He has sold a great many. He will not have it interfered
        with, unless you were thinking of bringing the date forward.
      pl: >-
        Ostatnie struny na świecie siedzą w fortepianie, a fortepian wisi dwanaście metrów nad
        ziemią, na ramieniu dźwigu, tam gdzie zostawiła go fala. Pod spodem mieszka niejaki
        Deuteronomiusz i sprzedaje bilety na chwilę, gdy spadnie. Sprzedał ich mnóstwo. Nie pozwoli
        niczego ruszać, chyba że chodzi o przyspieszenie terminu.
    do:
      - choose:
          - id: shoot
            label:
              en: Shoot through the cable, for 1 more yarn
              pl: Przestrzel linę, o 1 historię więcej
            bot: {worth: 7}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It is every note at once, and it goes on for a minute and a half. You get a
                        share of the gate.
                      pl: Wszystkie nuty naraz, przez półtorej minuty. Dostajesz udział we wpływach.
                  - advance: matilda-swag
                  - gain: {xp: 1}
                  - gain: {fuel: 2}
                failure:
                  - say:
                      en: >-
                        It comes down on the fifth shot, while you are underneath, looking for the
                        trouble.
                      pl: Spada po piątym strzale, gdy stoisz pod nim i sprawdzasz, co jest nie tak.
                  - wounds: 2
          - id: lower
            label:
              en: Buy up the tickets, and ship it whole to the concert
              pl: Wykup bilety i wyślij go w całości na koncert
            when: {unless: {deed: matilda-band}}
            cost: {value: 2}
            bot: {worth: 6}
            do:
              - say:
                  en: Deuteronomy goes with it. He turns out to play.
                  pl: Deuteronomiusz jedzie razem z nim. Okazuje się, że umie grać.
              - remember: matilda-band
          - id: climb
            label: {en: Climb up after dark with pliers, pl: Wdrap się po ciemku z obcęgami}
            bot: {worth: 2}
            do:
              - say:
                  en: Somebody has been keeping things in it.
                  pl: Ktoś urządził w nim sobie schowek.
              - draw-gear: 1

  - id: matilda-eleven-scene
    scene: [oval, day, islander]
    text:
      en: >-
        Stepping off the boat makes you the touring side. The match was suspended for the Scourge
        with Australia needing six off the last ball, and the home team have kept the field set ever
        since, handing the positions down in families. The bowler's granddaughter has been walking
        back to her mark since breakfast. In the pavilion, an urn of something brown has been
        maturing for the tea interval.
      pl: >-
        Kto schodzi z łodzi, ten jest reprezentacją gości. Mecz krykieta przerwano z powodu Dopustu,
        gdy Australii brakowało sześciu punktów i została jedna piłka. Gospodarze do dziś stoją na
        pozycjach, które przechodzą z ojca na syna. Wnuczka rzucającego od śniadania odmierza
        rozbieg. W pawilonie dojrzewa na przerwę kocioł czegoś brunatnego.
    do:
      - choose:
          - id: swing
            label: {en: "Swing at it, for 1 more yarn", pl: "Weź pełny zamach, o 1 historię więcej"}
            bot: {worth: 7}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It goes into the sea. Eleven people look at one another, free to do anything
                        at all, and ask if you would make it best of three.
                      pl: >-
                        Piłka ląduje w morzu. Jedenaście osób, nagle wolnych, patrzy po sobie i
                        pyta, czy nie zagrać rewanżu.
                  - advance: matilda-swag
                  - gain: {xp: 1}
                  - {draw-gear: 1, working: true}
                failure:
                  - say:
                      en: You never see it. It is explained to you later which part of you was out.
                      pl: Nawet jej nie widzisz. Potem ci tłumaczą, w co trafiła.
                  - wounds: 2
          - id: urn
            label:
              en: Offer a draw, if they bring the urn to the concert
              pl: Zaproponuj remis, jeśli przywiozą kocioł na koncert
            when: {unless: {deed: matilda-bar}}
            bot: {worth: 6}
            do:
              - say:
                  en: It has eaten the ladle. They think that it is about ready.
                  pl: Zawartość zjadła już chochlę. Ich zdaniem jest prawie gotowa.
              - remember: matilda-bar
          - id: light
            label:
              en: Appeal against the light, and take tea
              pl: Zgłoś, że jest za ciemno, i idź na herbatę
            bot: {worth: 2}
            do: [heal: 2, gain: {water: 1}]
