# Each cargo has its call on the radio, a second way to load it, and an ending.
story:
  - id: daily-sked
    scene: [control-room, lamplight, matriarch]
    text:
      en: >-
        Six o'clock, and the static clears its throat. “All stations, this is Noeline with the
        morning sked. One wreck today.”
      pl: >-
        Szósta rano, eter odchrząkuje. „Do wszystkich stacji, tu Noeline z porannym komunikatem.
        Dziś jeden wrak”.
    do:
      - when: {option: "cargo:vaccine"}
        then:
          - say:
              en: >-
                “A relief ship, with vaccine in her cold room. I have a nurse on the other channel
                with thirty children and a cough going round. She says not to hurry if it means
                dropping any. She says hurry.”
              pl: >-
                „Statek z pomocą, w chłodni szczepionki. Na drugim kanale mam pielęgniarkę:
                trzydzieścioro dzieci i kaszel, który idzie od domu do domu. Mówi, żeby się nie
                spieszyć, jeśli coś miałoby się stłuc. Mówi, żeby się spieszyć”.
      - when: {option: "cargo:valves"}
        then:
          - say:
              en: >-
                “Radio valves, in straw. I'll declare an interest: our inland relay is down to its
                last one, and when that goes, half of you will be getting the weather by looking at
                it.”
              pl: >-
                „Lampy radiowe, w słomie. Przyznaję, mam w tym interes: naszemu przekaźnikowi
                została ostatnia, a kiedy padnie, połowa z was będzie poznawać pogodę, wyglądając
                przez okno”.
      - when: {option: "cargo:seed"}
        then:
          - say:
              en: >-
                “Seed wheat, in tins. The old kind, that comes up as wheat. There's a district that
                ate its own in the winter, and has ploughed anyway.”
              pl: >-
                „Pszenica siewna, w puszkach. Ta dawna, z której wyrasta pszenica. Jest okolica,
                która swoją zjadła zimą, a mimo to zaorała pola”.
      - when: {option: "cargo:mail"}
        then:
          - say:
              en: >-
                “The mail boat has turned up. Yes, that one. Eleven years late, and the postmistress
                would like it understood that it is still the mail and will be delivered.”
              pl: >-
                „Znalazł się statek pocztowy. Tak, ten. Jedenaście lat spóźnienia, a naczelniczka
                prosi przekazać, że poczta to nadal poczta i zostanie doręczona”.
      - when: {option: "cargo:spectacles"}
        then:
          - say:
              en: >-
                “Spectacles, assorted, four thousand pair. They're wanted by a town whose lookout
                has twice now raised the alarm for a cow, and once not raised it for a raid.”
              pl: >-
                „Okulary, różne, cztery tysiące par. Prosi o nie miasteczko, którego wartownik dwa
                razy ogłosił alarm z powodu krowy, a raz nie ogłosił z powodu napadu”.
      - when: {option: "cargo:bees"}
        then:
          - say:
              en: >-
                “This one is humming. Hives, live, the first that anybody has heard of since the
                war. There's an orchard where they have been doing the job by hand, with
                paintbrushes, and the blossom is out.”
              pl: >-
                „Ten wrak brzęczy. Ule, żywe, pierwsze, o jakich słychać od wojny. Jest sad, w
                którym zapyla się ręcznie, pędzelkami, a drzewa właśnie zakwitły”.
      - when: {option: "cargo:brass"}
        then:
          - say:
              en: >-
                “Instruments, brass, one band's worth. Not essential, I'm told. I am also told that
                there's a town that has buried nineteen people this year to the sound of a man
                whistling.”
              pl: >-
                „Instrumenty dęte, komplet na orkiestrę. Podobno rzecz niekonieczna. Podobno jest
                też miasteczko, które pochowało w tym roku dziewiętnaście osób przy wtórze jednego
                gwiżdżącego”.

task:
  - id: daily-vaccine
    pile: daily-vaccine
    adventure: daily-crossing
    name: {en: Vaccine, pl: Szczepionki}
    icon: syringe
    scene: [quack, medic]
    flavour:
      en: >-
        Keep cool. This way up. Do not shake, lose or drink.
      pl: >-
        Trzymać w chłodzie. Tą stroną do góry. Nie wstrząsać, nie gubić, nie pić.
    text:
      en: >-
        Once, at the wreck, you can sort the good vials from the spoilt: an Aid test for 3 crates.
      pl: >-
        Raz, przy wraku, możesz oddzielić dobre fiolki od zepsutych: test Leczenia o 3 skrzynie.
    reward: [gain: {xp: 1}]
    actions:
      - id: daily-load-vaccine
        label: {en: Sort the vials, pl: Przebierz fiolki}
        icon: syringe
        when: {figure: daily-wreck}
        do:
          - test: aid
            difficulty: 2
            success: [{advance: daily-crates, by: 3}, complete: daily-vaccine]
            failure: [contamination: 1, drop-task: daily-vaccine]
        bot: {worth: 10, when: {unless: {time-left: 3}}}

  - id: daily-valves
    pile: daily-valves
    adventure: daily-crossing
    name: {en: Radio Valves, pl: Lampy radiowe}
    icon: radio-tower
    scene: [control-room, mechanic]
    flavour:
      en: >-
        Each has a small orange sunset in it, waiting.
      pl: >-
        W każdej czeka mały pomarańczowy zachód słońca.
    text:
      en: >-
        Once, at the wreck, you can strip her wireless room: a Tech test for 3 crates.
      pl: >-
        Raz, przy wraku, możesz rozebrać kabinę radiową: test Techniki o 3 skrzynie.
    reward: [gain: {xp: 1}]
    actions:
      - id: daily-load-valves
        label: {en: Strip the wireless room, pl: Rozbierz kabinę radiową}
        icon: radio-tower
        when: {figure: daily-wreck}
        do:
          - test: tech
            difficulty: 2
            success: [{advance: daily-crates, by: 3}, complete: daily-valves]
            failure: [wounds: 1, drop-task: daily-valves]
        bot: {worth: 10, when: {unless: {time-left: 3}}}

  - id: daily-seed
    pile: daily-seed
    adventure: daily-crossing
    name: {en: Seed Wheat, pl: Ziarno siewne}
    icon: wheat
    scene: [homestead, drover]
    flavour:
      en: >-
        It has waited sixty years, and can't wait another week.
      pl: >-
        Czekało sześćdziesiąt lat, a tygodnia dłużej już nie może.
    text:
      en: >-
        Once, at the wreck, you can track the tins that the tide took: a Survival test for 3 crates.
      pl: >-
        Raz, przy wraku, możesz wytropić puszki porwane przez pływ: test Przetrwania o 3 skrzynie.
    reward: [gain: {xp: 1}]
    actions:
      - id: daily-load-seed
        label: {en: Follow the tide line, pl: Idź wzdłuż linii przypływu}
        icon: wheat
        when: {figure: daily-wreck}
        do:
          - test: survival
            difficulty: 2
            success: [{advance: daily-crates, by: 3}, complete: daily-seed]
            failure: [lose: {water: 1}, drop-task: daily-seed]
        bot: {worth: 10, when: {unless: {time-left: 3}}}

  - id: daily-mail
    pile: daily-mail
    adventure: daily-crossing
    name: {en: The Mail, pl: Poczta}
    icon: envelope
    scene: [quay, official]
    flavour:
      en: >-
        Some of it is marked Urgent.
      pl: >-
        Część ma dopisek „pilne”.
    text:
      en: >-
        Once, at the wreck, you can ask the locals for the letters that they have been reading: a
        Negotiation test for 3 crates.
      pl: >-
        Raz, przy wraku, możesz poprosić miejscowych o zwrot listów, które czytają: test Negocjacji
        o 3 skrzynie.
    reward: [gain: {xp: 1}]
    actions:
      - id: daily-load-mail
        label: {en: Ask for the letters back, pl: Poproś o zwrot listów}
        icon: envelope
        when: {figure: daily-wreck}
        do:
          - test: negotiation
            difficulty: 2
            success: [{advance: daily-crates, by: 3}, complete: daily-mail]
            failure: [lose: {any: 1}, drop-task: daily-mail]
        bot: {worth: 10, when: {unless: {time-left: 3}}}

  - id: daily-spectacles
    pile: daily-spectacles
    adventure: daily-crossing
    name: {en: Spectacles, pl: Okulary}
    icon: spectacles
    scene: [market, elder]
    flavour:
      en: >-
        Somewhere in there is everybody's pair.
      pl: >-
        Gdzieś tam jest para dla każdego.
    text:
      en: >-
        Once, at the wreck, you can shoot down the net that hangs from her crane: a Guns test for 3
        crates.
      pl: >-
        Raz, przy wraku, możesz zestrzelić sieć wiszącą na dźwigu: test Spluw o 3 skrzynie.
    reward: [gain: {xp: 1}]
    actions:
      - id: daily-load-spectacles
        label: {en: Shoot through the cable, pl: Przestrzel linę dźwigu}
        icon: spectacles
        when: {figure: daily-wreck}
        do:
          - test: guns
            difficulty: 2
            success: [{advance: daily-crates, by: 3}, complete: daily-spectacles]
            failure: [damage: 1, drop-task: daily-spectacles]
        bot: {worth: 10, when: {unless: {time-left: 3}}}

  - id: daily-bees
    pile: daily-bees
    adventure: daily-crossing
    name: {en: Bees, pl: Pszczoły}
    icon: bee
    scene: [orchard, wasps]
    flavour:
      en: >-
        The only cargo that has views on your driving.
      pl: >-
        Jedyny ładunek, który ma zdanie o twojej jeździe.
    text:
      en: >-
        Once, at the wreck, you can take the swarm from her funnel: 4 crates, for 3 wounds.
      pl: >-
        Raz, przy wraku, możesz zebrać rój z komina: 4 skrzynie za 3 rany.
    reward: [gain: {xp: 1}]
    actions:
      - id: daily-load-bees
        label: {en: Take the swarm, pl: Zbierz rój}
        icon: bee
        when: {figure: daily-wreck}
        cost: {wounds: 3}
        do: [{advance: daily-crates, by: 4}, complete: daily-bees]
        bot: {worth: 10, when: {unless: {time-left: 3}}}

  - id: daily-brass
    pile: daily-brass
    adventure: daily-crossing
    name: {en: A Brass Band, pl: Orkiestra dęta}
    icon: trumpet
    scene: [oval, singer]
    flavour:
      en: >-
        There is something living in the tuba.
      pl: >-
        W tubie coś mieszka.
    text:
      en: >-
        Once, at the wreck, you can cut the big horns out of the kelp: a Blades test for 3 crates.
      pl: >-
        Raz, przy wraku, możesz wyciąć wielkie trąby z wodorostów: test Ostrzy o 3 skrzynie.
    reward: [gain: {xp: 1}]
    actions:
      - id: daily-load-brass
        label: {en: Cut the horns free, pl: Wytnij trąby z wodorostów}
        icon: trumpet
        when: {figure: daily-wreck}
        do:
          - test: blades
            difficulty: 2
            success: [{advance: daily-crates, by: 3}, complete: daily-brass]
            failure: [wounds: 1, drop-task: daily-brass]
        bot: {worth: 10, when: {unless: {time-left: 3}}}

ending:
  - id: daily-vaccine-home
    scene: [quack, dawn, medic, child]
    won: true
    name: {en: "Thirty Sleeves", pl: "Podwinięte rękawy"}
    text:
      en: >-
        The nurse has them lined up by height before your engine has stopped. The smallest screams,
        the biggest faints, and by noon it is over and they all hate you. She washes the last needle
        and sits down on the step. It is the first time in nine days, somebody says. They walk round
        her.
      pl: >-
        Pielęgniarka ustawia dzieci według wzrostu, zanim zgaśnie twój silnik. Najmniejsze
        wrzeszczy, największe mdleje, a w południe jest po wszystkim i cała gromada cię nie znosi.
        Ona myje ostatnią igłę i siada na schodku. Pierwszy raz od dziewięciu dni, mówi ktoś. Ludzie
        obchodzą ją na palcach.

  - id: daily-valves-home
    scene: [township, night, radio-mast, mechanic]
    won: true
    name: {en: "Loud and Clear", pl: "Głośno i wyraźnie"}
    text:
      en: >-
        The operator seats the valve with two fingers, and the shed fills slowly with orange light.
        Then they all come in at once: stations that had been calling for a year, into nothing, out
        of habit. Two of them turn out to be brothers. You leave them shouting about a borrowed
        ladder.
      pl: >-
        Radiotelegrafista osadza lampę dwoma palcami i szopę powoli wypełnia pomarańczowe światło.
        Potem odzywają się wszystkie naraz: stacje, które od roku nadawały w pustkę, z
        przyzwyczajenia. Okazuje się, że przy dwóch z nich siedzą rodzeni bracia. Zostawiasz ich,
        gdy kłócą się o pożyczoną drabinę.

  - id: daily-seed-home
    scene: [homestead, rain, drover]
    won: true
    name: {en: "A Green Haze", pl: "Zielona mgiełka"}
    text:
      en: >-
        Nobody cheers. They carry the tins out to the furrows and start at once, by lantern, the old
        ones showing the young ones how the wrist goes. One woman puts a single grain in her mouth,
        holds it there a while, and then takes it out and plants it.
      pl: >-
        Nikt nie wiwatuje. Wynoszą puszki na pole i zaczynają od razu, przy latarniach; starzy
        pokazują młodym, jak chodzi nadgarstek. Jedna z kobiet wkłada ziarnko do ust, trzyma je tam
        chwilę, po czym wyjmuje i wciska w ziemię.

  - id: daily-mail-home
    scene: [township, dusk, official, crowd]
    won: true
    name: {en: "Better Late", pl: "Lepiej późno"}
    text:
      en: >-
        She calls the names from the tailgate. For some, a neighbour answers, and takes off his hat.
        There are seed catalogues, a summons, a drawing of a horse. Last of all a grey man opens a
        small blue envelope, reads the one word in it, and asks whether anybody is driving north
        tonight.
      pl: >-
        Naczelniczka wyczytuje nazwiska z paki. Za niektórych odzywa się sąsiad i zdejmuje czapkę.
        Są katalogi nasion, wezwanie do sądu, rysunek konia. Na końcu siwy mężczyzna otwiera małą
        niebieską kopertę, czyta jedyne słowo w środku i pyta, czy ktoś jedzie dziś na północ.

  - id: daily-spectacles-home
    scene: [township, day, elder, child]
    won: true
    name: {en: "Leaves", pl: "Liście"}
    text:
      en: >-
        They pass the pairs along a trestle, trying each and handing it on. Every so often somebody
        stops. A girl of nine stands under the only tree with her head back, and reports that it is
        made of separate leaves. A couple married for forty years have a long look at each other,
        and decide to carry on.
      pl: >-
        Podają sobie okulary wzdłuż stołu, mierzą i przekazują dalej. Co chwila ktoś nieruchomieje.
        Dziewięciolatka stoi z zadartą głową pod jedynym drzewem i melduje, że składa się ono z
        osobnych liści. Małżonkowie z czterdziestoletnim stażem długo się sobie przyglądają i
        postanawiają zostać razem.

  - id: daily-bees-home
    scene: [orchard, day, child]
    won: true
    name: {en: "Brushes Down", pl: "Odłożone pędzelki"}
    text:
      en: >-
        You pull the rag out of the first hive and run. For a minute there is nothing. Then one bee
        walks out, has a think, and goes to the nearest tree as though it had only been away for the
        weekend. All down the rows, people are climbing off their ladders.
      pl: >-
        Wyciągasz szmatę z pierwszego ula i uciekasz. Przez minutę nic się nie dzieje. Potem
        wychodzi jedna pszczoła, namyśla się i leci do najbliższego drzewa, jakby wracała po wolnej
        niedzieli. We wszystkich rzędach ludzie schodzą z drabin.

  - id: daily-brass-home
    scene: [oval, dusk, singer, crowd]
    won: true
    name: {en: "Oompah", pl: "Umpa, umpa"}
    text:
      en: >-
        They had meant to keep them for funerals. But somebody has to see whether the cornet works,
        and somebody answers him, and by dark the whole town is marching round the oval making a
        noise like a herd in a culvert. The man who used to whistle has the bass drum. He is crying,
        in time.
      pl: >-
        Miały być tylko na pogrzeby. Ale ktoś musi sprawdzić, czy kornet działa, ktoś mu odpowiada i
        o zmroku całe miasteczko maszeruje wokół boiska, rycząc jak stado w przepuście. Ten, który
        dotąd gwizdał, dostał bęben. Płacze do taktu.
