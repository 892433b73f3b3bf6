destination-card:
  - id: predator-free
    destination: new-zealand
    name: {en: Predator Free, pl: Wyspa bez drapieżników}
    icon: box-trap
    scene: [new-zealand, dawn, sentry]
    description:
      en: >-
        PUBLIC NOTICE. The Department's machine has now rid the South Island of every introduced
        mammal but one. The birds are back, and larger than forecast. Residents who have concerns
        about the wording of its instructions are invited to make a submission, from under cover.
      pl: >-
        OBWIESZCZENIE. Maszyna Departamentu uwolniła już Wyspę Południową od wszystkich zawleczonych
        ssaków z wyjątkiem jednego. Ptaki wróciły, większe, niż zakładano. Mieszkańców, którzy mają
        uwagi do treści wydanego jej polecenia, zaprasza się do ich zgłaszania, z ukrycia.
    flavour:
      en: Rats, stoats, possums, cats. It was going down the list so nicely.
      pl: Szczury, gronostaje, oposy, koty. Tak ładnie jej szło po kolei.
    glance: predator-free-glance
    choices:
      - id: kea
        label: {en: Get your wipers back from the kea, pl: Odbierz papudze wycieraczki}
        story: predator-free-kea
      - id: eagle
        label: {en: Guard the school walk, pl: Odprowadź dzieci do szkoły}
        story: predator-free-eagle
      - id: list
        label: {en: Walk into the Department and amend the list, pl: Wejdź do Departamentu i popraw listę}
        story: predator-free-list
        when:
          either:
            - {deed: predator-free-banded}
            - {carries: [crab-helmet, turtle-shield, gills]}

deed:
  - id: predator-free-banded
    name: {en: you are officially a bird, pl: urzędowo jesteś ptakiem}

  - id: predator-free-endangered
    name: {en: you had people listed as endangered, pl: ludzie są dzięki tobie pod ochroną}
    afterword:
      en: >-
        The Department reports that the human population is recovering well, and has been seen to
        use the nesting boxes.
      pl: >-
        Departament donosi, że populacja ludzi ładnie się odbudowuje i zaczęła korzystać z budek
        lęgowych.

  - id: predator-free-fee
    name: {en: you put a fee on being spared, pl: za darowanie życia płaci się przez ciebie składkę}
    afterword:
      en: >-
        The fee goes up every year. Tama Ngatai never pays it, and goes about in his beak to the
        end.
      pl: >-
        Składka rośnie co roku. Tama Ngatai nie płaci jej nigdy i do końca chodzi w dziobie.

special:
  - id: kea
    number: 30
    name: {en: Kea, pl: Kea}
    icon: parrot-head
    abilities:
      - on: fight-start
        when: {enemy: machine}
        do: [strike: 2]
      - on: camp
        cost: {damage: 1}
        do: [mend-gear: 1]
    flavour:
      en: She can find you any part you need. Don't ask what it was holding on.
      pl: Znajdzie ci każdą część. Nie pytaj, co się na niej trzymało.

story:
  - id: predator-free-glance
    scene: [drover, crates]
    text:
      en: >-
        The dawn chorus reaches you three miles out and makes the cutlery walk. On the wharf stands
        a row of neat wooden boxes, each with a dab of peanut butter at the far end. They go up in
        size. The last has a handrail. A ranger in a feather cloak and a cardboard beak comes wading
        out to you with a pair of pliers. "Tama Ngatai. Don't look up, it's counting. I can put a
        band on your leg and enter you as a weka, but it goes through the leg a bit. Or you can run
        for the hut."
      pl: >-
        Poranny chór ptaków słychać trzy mile od brzegu, aż sztućce chodzą po stole. Na nabrzeżu
        stoi rząd schludnych skrzynek, każda z kleksem masła orzechowego w głębi. Są coraz większe.
        Ostatnia ma poręcz. Przez wodę brnie ku tobie strażnik przyrody w płaszczu z piór i
        tekturowym dziobie, z obcęgami w ręku. „Tama Ngatai. Nie patrz w górę, właśnie liczy. Mogę
        cię zaobrączkować i wpisać jako chruściela, tylko że obrączka idzie trochę przez nogę. Albo
        biegnij do schroniska”.
    do:
      - choose:
          - id: band
            label: {en: Hold out your leg, pl: Nadstaw nogę}
            do:
              - say:
                  en: >-
                    Something hovers behind your neck, reads the band and chimes. You are a
                    juvenile, in poor condition. A hatch opens and you are given a supplement.
                  pl: >-
                    Coś zawisa ci nad karkiem, odczytuje obrączkę i dzwoni. Osobnik młodociany,
                    kondycja słaba. Otwiera się klapka i dostajesz preparat wzmacniający.
              - remember: predator-free-banded
              - gain: {meds: 1}
              - wounds: 2
          - id: run
            label: {en: Run for the hut, pl: Biegnij do schroniska}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You go up the beach in short dashes, the way a rat would, and reach the door
                        with only a slight longing for peanut butter. Tama takes notes.
                      pl: >-
                        Pokonujesz plażę krótkimi skokami, po szczurzemu, i dopadasz drzwi z lekką
                        tylko tęsknotą za masłem orzechowym. Tama robi notatki.
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: >-
                        Green pellets patter down all round you, smelling of cinnamon. You only get
                        a few in your mouth. Tama says the shaking usually stops.
                      pl: >-
                        Wokół sypią się zielone granulki o zapachu cynamonu. Do ust wpada ci tylko
                        kilka. Tama mówi, że drgawki zwykle mijają.
                  - contamination: 2

  - id: predator-free-kea
    scene: [summit, day, magpie]
    text:
      en: >-
        FORM 12: LOSS OF PROPERTY TO A PROTECTED SPECIES.

        Items taken: wipers, door seals, something from under the bonnet (still warm).

        Species: kea, female. Address: a dead drone, top of the pass. She brings them down herself.

        Claimants are reminded that the bird has done nothing wrong, and must apply to her in
        person.

        "Follow the washers," says Tama.

        Your parts are laid out on a rock, among other people's, in order of interest. She looks at
        you sideways, and pushes over a puzzle of bolts and springs that she has made.
      pl: >-
        DRUK 12: UTRATA MIENIA NA RZECZ GATUNKU CHRONIONEGO.

        Zabrano: wycieraczki, uszczelki, coś spod maski (jeszcze ciepłe).

        Gatunek: papuga kea, samica. Adres: martwy dron na przełęczy. Strąca je osobiście.

        Poucza się, że ptak nie dopuścił się niczego złego, a roszczenia należy zgłaszać
        bezpośrednio u niego.

        „Idź po podkładkach” – mówi Tama.

        Twoje części leżą na kamieniu wśród cudzych, ułożone od najciekawszej. Kea zerka z ukosa i
        podsuwa ci łamigłówkę ze śrub i sprężyn, własnej roboty.
    do:
      - choose:
          - id: bribe
            label: {en: Offer her something better to ruin, pl: Daj jej coś lepszego do zepsucia}
            cost: {gear: 1}
            do:
              - say:
                  en: >-
                    She has it in nineteen pieces before you have straightened up. While she is busy
                    you reclaim your own parts, and the pick of everyone else's.
                  pl: >-
                    Zanim się wyprostujesz, rzecz jest w dziewiętnastu kawałkach. Korzystasz z
                    okazji i zabierasz swoje części, a z cudzych to, co najlepsze.
              - draw-gear: 2
                working: true
              - repair: 1
          - id: puzzle
            label: {en: Sit down to the puzzle, pl: Siądź do łamigłówki}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It takes you an hour. She shrieks with joy: of all the animals she has
                        tested, you are the first to show promise. She rides down on your roof, to
                        continue the study.
                      pl: >-
                        Zajmuje ci to godzinę. Kea wrzeszczy z radości: ze wszystkich przebadanych
                        zwierząt tylko ty rokujesz. Zjeżdża z przełęczy na twoim dachu, żeby
                        kontynuować badania.
                  - take-special: kea
                  - gain: {xp: 1, ammo: 1}
                failure:
                  - say:
                      en: >-
                        She shows you the answer twice, slowly. Then she gives you something simpler
                        to play with, out of pity, and keeps the warm thing from under the bonnet.
                      pl: >-
                        Dwa razy, powoli, pokazuje ci rozwiązanie. Potem z litości daje ci do zabawy
                        coś prostszego, a ciepłą rzecz spod maski zatrzymuje.
                  - draw-gear: 1
                  - damage: 1

  - id: predator-free-eagle
    scene: [mountains, day, eagle]
    text:
      en: >-
        Dear Parents and Whānau,

        The Department is delighted to have brought back the pouākai, or great eagle. It was
        designed to kill moa, and takes an interest only in things that are tall, slow and
        two-legged. Pupils crossing the mile of tussock should wear their beaks and hold the rope.
        As there are just six in the world (eagles), we ask that it not be harmed. One adult helper
        is needed.

        "We had stories about that bird," says Whaea Ngaire, counting fourteen heads. "We were quite
        happy with the stories."

        A shadow slides over the rope.
      pl: >-
        Drodzy Rodzice i Opiekunowie!

        Departament z radością zawiadamia o przywróceniu orła pouākai. Ptak powstał do zabijania moa
        i interesuje się wyłącznie tym, co wysokie, powolne i dwunożne. Na mili otwartych traw przed
        szkołą uczniowie mają nosić dzioby i trzymać się sznurka. Ponieważ jest ich na świecie tylko
        sześć (orłów), prosimy nie robić mu krzywdy. Potrzebna jedna osoba dorosła do pomocy.

        „Mieliśmy o nim opowieści” – mówi whaea Ngaire, licząc czternaście głów. „I opowieści w
        zupełności nam wystarczały”.

        Po sznurku przesuwa się cień.
    do:
      - choose:
          - id: feather
            label: {en: Put a shot through one feather, pl: Przestrzel mu jedno pióro}
            cost: {ammo: 1}
            do:
              - test: guns
                difficulty: 3
                success:
                  - say:
                      en: >-
                        One feather, as long as an oar, spins down. The eagle decides to eat
                        elsewhere for good. The children do you a haka, in beaks, and their parents
                        empty their sheds.
                      pl: >-
                        Na ziemię spływa jedno pióro, długie jak wiosło. Orzeł postanawia odtąd
                        jadać gdzie indziej. Dzieci tańczą ci hakę, nie zdejmując dziobów, a rodzice
                        opróżniają szopy.
                  - gain: {xp: 3, any: 4}
                failure:
                  - say:
                      en: >-
                        You get its attention. The last you see of the children, they are filing
                        safely into school, very small, between your feet. The nest is two days'
                        climb from anywhere.
                      pl: >-
                        Udaje ci się zwrócić jego uwagę. Widzisz jeszcze między własnymi stopami,
                        jak dzieci, malutkie, wchodzą bezpiecznie do szkoły. Z gniazda schodzi się
                        dwa dni.
                  - gain: {xp: 1}
                  - draw-gear: 1
                  - lost
          - id: moa
            label: {en: Walk apart and look like a moa, pl: Idź z boku i udawaj moa}
            do:
              - fight:
                  type: beast
                  figure: eagle
                  health: 4
                  attack: melee
                  dice: [red, green]
                  ambush: true
                  rewards: {xp: 2}
                  defeated:
                    - say:
                        en: >-
                          Five, then. Ngaire counts the children, thanks you and means it, and sits
                          for a while with her hand on its head. The weavers pay you well for the
                          feathers.
                        pl: >-
                          A więc pięć. Ngaire przelicza dzieci, dziękuje ci szczerze i długo siedzi
                          z dłonią na jego głowie. Tkaczki dobrze płacą za pióra.
                    - gain: {any: 4}
                  survives:
                    - say:
                        en: >-
                          It tries you for a while and leaves you, as too stringy. Fourteen children
                          and one eagle have survived the morning. You are patched up and given a
                          gold star.
                        pl: >-
                          Orzeł próbuje cię przez chwilę i zostawia, bo za dużo ścięgien. Poranek
                          przeżyło czternaścioro dzieci i jeden ptak. Dostajesz opatrunek i złotą
                          gwiazdkę.
                    - gain: {xp: 1, meds: 1}
                name: {en: Pouākai, pl: Pouākai}
                icon: eagle-head

  - id: predator-free-list
    scene: [control-room, sentry]
    text:
      en: >-
        The Department's guns find nothing that they would call a mammal, and hold the door. One
        screen glows among the ferns.

        SCHEDULE 1, INTRODUCED PESTS. Rat: completed. Stoat: completed. Possum: completed. Human: in
        progress. Amendments may be entered below.

        You have been given two. The Commonwealth's is typed, and wrapped round a good deal of
        money: "After Human, insert: other than citizens who have paid the yearly fee."

        Tama's is in pencil. "Eight hundred years we've been here. Tell it that 'introduced' is
        getting rude."
      pl: >-
        Działka Departamentu nie znajdują niczego, co nazwałyby ssakiem, i przytrzymują ci drzwi.
        Wśród paproci świeci jeden ekran.

        ZAŁĄCZNIK 1, SZKODNIKI ZAWLECZONE. Szczur: wykonano. Gronostaj: wykonano. Opos: wykonano.
        Człowiek: w toku. Poprawki wpisywać poniżej.

        Masz dwie. Tę od Wspólnoty napisano na maszynie i owinięto nią gruby zwitek pieniędzy: „Po
        wyrazie «człowiek» dodaje się: z wyjątkiem obywateli, którzy wnieśli roczną opłatę”.

        Tama napisał swoją ołówkiem. „Mieszkamy tu osiemset lat. Powiedz jej, że «zawleczony» to już
        niegrzecznie”.
    do:
      - choose:
          - id: native
            label: {en: Argue that people are native, pl: "Dowiedź, że ludzie to gatunek rodzimy"}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        The machine considers the numbers and moves your species straight to
                        Critically Endangered. Crates of supplies drop all over the island. Tama
                        takes off his beak. There is talk of a breeding programme.
                      pl: >-
                        Maszyna sprawdza liczebność i przenosi twój gatunek prosto do krytycznie
                        zagrożonych. Na całą wyspę spadają skrzynie z zaopatrzeniem. Tama zdejmuje
                        dziób. Mówi się o programie rozrodu.
                  - remember: predator-free-endangered
                  - gain: {xp: 3, meds: 2, water: 2}
                failure:
                  - say:
                      en: >-
                        You make the case so well that it asks how a bird comes to know all this. It
                        agrees to a review, and gives you ten seconds' start.
                      pl: >-
                        Przemawiasz tak dobrze, że maszyna pyta, skąd ptak to wszystko wie. Zgadza
                        się rozpatrzyć sprawę i daje ci dziesięć sekund forów.
                  - gain: {xp: 1}
                  - wounds: 2
          - id: citizens
            label: {en: Type the Commonwealth's version, pl: Wpisz wersję Wspólnoty}
            do:
              - say:
                  en: >-
                    It accepts the change without comment. By evening there is a queue at the
                    Commonwealth's tent. Tama is not in it. He is on the hut steps, mending a
                    child's beak.
                  pl: >-
                    Maszyna przyjmuje zmianę bez słowa. Wieczorem pod namiotem Wspólnoty stoi
                    kolejka. Tamy w niej nie ma. Siedzi na schodkach schroniska i skleja dziecięcy
                    dziób.
              - remember: predator-free-fee
              - gain: {fuel: 2, ammo: 3}
