destination-card:
  - id: the-tidy-ones
    destination: solomon-islands
    name: {en: The Tidy Ones, pl: Porządniccy}
    icon: giant
    scene: [solomon-islands, day]
    description:
      en: >-
        Guadalcanal always said there were giants in the hills, and visitors always wrote it down as
        folklore. Now they have come out, had a look at what three wars did to the place, and
        started clearing up.
      pl: >-
        Na Guadalcanalu zawsze mówiono, że w górach żyją olbrzymy, a przybysze zawsze notowali to
        jako folklor. Teraz olbrzymy zeszły, obejrzały, co zostało po trzech wojnach, i wzięły się
        do sprzątania.
    flavour:
      en: Tanks on the left, aeroplanes on the right. Keep moving, or be sorted.
      pl: Czołgi na lewo, samoloty na prawo. Nie stój w miejscu, bo cię posortują.
    glance: the-tidy-ones-glance
    choices:
      - id: foot
        label: {en: See to the old one's foot, pl: Zajmij się stopą staruszki}
        story: the-tidy-ones-foot
      - id: stack
        label: {en: Pull something out of a stack, pl: Wyciągnij coś ze stosu}
        story: the-tidy-ones-stack
      - id: oddments
        label: {en: Climb to the heap of oddments, pl: Wespnij się na stertę różności}
        story: the-tidy-ones-oddments
        when:
          either:
            - {deed: the-tidy-ones-seen}
            - {carries: [rope, boat-hook, spyglass]}

deed:
  - id: the-tidy-ones-seen
    name: {en: the stacks have been seen from above, pl: stosy obejrzano z góry}
    scope: place

special:
  - id: smol
    number: 33
    name: {en: Smol, pl: Smol}
    icon: strong-man
    abilities:
      - {bonus: cargo, by: 2}
      - on: fight-start
        cost: {any: 1}
        do: [strike: 2]
    flavour:
      en: The shortest giant in the Solomons. Whatever you hand him, he can hit somebody with it.
      pl: Najniższy olbrzym na Wyspach Salomona. Cokolwiek mu podasz, w kogoś tym trafi.

story:
  - id: the-tidy-ones-glance
    scene: [islander]
    text:
      en: >-
        The beach has been raked. Behind it stand landing craft, nested like bowls, and a wall of
        tanks arranged from light green to dark. A woman fishing from a canoe looks at your ship,
        then at the rust on your ship, and starts paddling away from it. "Make some noise!" she
        calls. "She thinks you're rubbish!" What you had taken for a headland straightens its back.
        Water pours off a forearm. A hand the size of a tennis court comes across the bay, without
        malice, as yours might go towards a sock.
      pl: >-
        Plaża jest zagrabiona. Za nią stoją barki desantowe, włożone jedna w drugą jak miski, i mur
        z czołgów ułożonych od jasnej zieleni do ciemnej. Kobieta łowiąca z czółna patrzy na twój
        statek, potem na jego rdzę, i zaczyna wiosłować w przeciwną stronę. „Narób hałasu!” – woła.
        „Ona myśli, że to śmieć!” To, co wyglądało na przylądek, prostuje plecy. Z przedramienia
        leje się woda. Przez zatokę sunie dłoń wielka jak kort, bez cienia złości, tak jak twoja
        sięga po skarpetkę.
    do:
      - choose:
          - id: shoot
            label: {en: Fire into the air, pl: Strzel w powietrze}
            cost: {ammo: 1}
            do:
              - say:
                  en: >-
                    The hand stops. A voice like a landslide says "Sori", and a coconut palm is laid
                    on your deck by way of apology, with the nuts on.
                  pl: >-
                    Dłoń nieruchomieje. Głos podobny do lawiny mówi „Sori”, po czym na pokładzie
                    ląduje w ramach przeprosin palma, razem z kokosami.
              - gain: {water: 2}
          - id: hold
            label: {en: Hold on to something, pl: Złap się czegoś}
            do:
              - say:
                  en: >-
                    You are lifted, shaken, sniffed and put back with a thumbprint in the hull. From
                    up there you see the whole system, and one glittering heap on a clifftop, kept
                    apart.
                  pl: >-
                    Statek zostaje podniesiony, potrząśnięty, obwąchany i odłożony z odciskiem
                    kciuka w burcie. Z góry widzisz cały system, a na urwisku jedną lśniącą stertę,
                    trzymaną osobno.
              - remember: the-tidy-ones-seen
              - gain: {xp: 1}
              - breach: 1

  - id: the-tidy-ones-foot
    scene: [jungle, day, medic, plane-wreck]
    text:
      en: >-
        Nurse Everlyn Tovua has had the giants on her round for six years, and is tired of being
        asked what they mean. "They mean to get the bombs out of the gardens. Hold this." It is a
        crosscut saw. The eldest has trodden on a fighter plane, and the wing has gone in under the
        heel and turned bad. She lies along the valley with her face in her arms. Her grandson Smol,
        who is forty, barely eight feet tall and a great worry to the family, holds the lamp. "If
        she says she's fine," says Everlyn, "run."
      pl: >-
        Pielęgniarka Everlyn Tovua od sześciu lat ma olbrzymy w swoim rejonie i dość pytań o to, co
        symbolizują. „Wyciągają bomby z ogródków, to symbolizują. Potrzymaj”. Podaje ci piłę
        dwuręczną. Najstarsza nadepnęła na myśliwiec, skrzydło weszło pod piętę i rana się paskudzi.
        Staruszka leży wzdłuż doliny z twarzą w ramionach. Lampę trzyma jej wnuk Smol, lat
        czterdzieści, niecałe dwa i pół metra, wielkie zmartwienie rodziny. „Jak powie, że nic jej
        nie jest” – uprzedza Everlyn – „to uciekaj”.
    do:
      - choose:
          - id: numb
            label: {en: Numb it first, pl: Najpierw znieczul}
            cost: {meds: 2}
            do:
              - say:
                  en: >-
                    Everlyn stretches your supplies with a drum of something made from bark. The old
                    one sleeps through it all, and her snores bring down the breadfruit.
                  pl: >-
                    Everlyn rozrabia twoje zapasy w beczce wywaru z kory. Staruszka przesypia cały
                    zabieg, a od jej chrapania spadają owoce z chlebowców.
              - story: the-tidy-ones-fee
          - id: pull
            label: {en: Count to three and pull on two, pl: "Licz do trzech, ciągnij na dwa"}
            do:
              - test: aid
                difficulty: 2
                success: [story: the-tidy-ones-fee]
                failure:
                  - say:
                      en: >-
                        She says she's fine. The leg straightens, the wing flies out by itself, and
                        you come down in the sea, a long way from anything that has been raked.
                      pl: >-
                        Mówi, że nic jej nie jest. Noga się prostuje, skrzydło wylatuje samo, a ty
                        spadasz do morza, bardzo daleko od wszystkiego, co zagrabione.
                  - gain: {xp: 1}
                  - lost

  - id: the-tidy-ones-fee
    scene: [solomon-islands, medic]
    text:
      en: >-
        The wing comes out whole, with the star still on it. Everlyn packs the hole with five
        mattresses and writes "splinter" in her book. When the old one sits up, she considers you
        for some time and then speaks, and Everlyn translates with her hands over her ears. You may
        have something off the stacks. Or you might take the boy. He has never been anywhere, and
        she has heard that in Australia he would be thought tall. Smol studies the lamp. He has his
        bag with him.
      pl: >-
        Skrzydło wychodzi w całości, jeszcze z gwiazdą. Everlyn upycha w ranie pięć materacy i
        wpisuje do zeszytu: „drzazga”. Staruszka siada, długo ci się przygląda, wreszcie przemawia,
        a Everlyn tłumaczy, zatykając uszy. Możesz dostać coś ze stosów. Albo zabrać chłopaka. Nigdy
        nigdzie nie był, a podobno w Australii uchodziłby za wysokiego. Smol z uwagą ogląda lampę.
        Torbę ma przy sobie.
    do:
      - gain: {xp: 1}
      - choose:
          - id: smol
            label: {en: Take Smol along, pl: Zabierz Smola}
            do:
              - say:
                  en: >-
                    He is kissed, which knocks him over, and told to wear a hat. At your vehicle he
                    has to duck, for the first time in his life. He does it twice more.
                  pl: >-
                    Dostaje całusa, od którego się przewraca, i ma nosić czapkę. Przy twoim wozie
                    pierwszy raz w życiu musi się schylić. Powtarza to jeszcze dwa razy.
              - take-special: smol
          - id: stacks
            label: {en: Take something off the stacks, pl: Weź coś ze stosów}
            do:
              - say:
                  en: >-
                    She picks out a quartermaster's lorry, cracks it like a nut and offers you the
                    inside. Smol carries it to the beach for you and stays there, looking out.
                  pl: >-
                    Wybiera ciężarówkę kwatermistrza, rozłupuje ją jak orzech i podaje ci środek.
                    Smol odnosi wszystko na plażę i jeszcze długo tam stoi, patrząc w morze.
              - draw-gear: 1
                working: true
              - gain: {fuel: 2}

  - id: the-tidy-ones-stack
    scene: [scrapyard, day, child]
    text:
      en: >-
        Junior Kesi is twelve and sells advice. The giants do not mind you taking things, he says;
        they mind gaps. He shows you a stack of jeeps thirty high, dry-laid, lovely work. Fourth
        from the bottom is one that has never been driven, with full cans on the back and a crate on
        the seat. You need only draw it out and slide something the same size in, before the
        twenty-six above it notice. Junior has done this often, in the sense that he has watched,
        and has afterwards sold the boots.
      pl: >-
        Junior Kesi ma dwanaście lat i handluje radami. Olbrzymom nie przeszkadza, że się coś
        bierze, tłumaczy; przeszkadzają im dziury. Pokazuje ci stos trzydziestu dżipów, kładziony na
        sucho, piękna robota. Czwarty od dołu nigdy nie jeździł, z tyłu ma pełne kanistry, a na
        siedzeniu skrzynię. Wystarczy go wysunąć i wstawić coś tej samej wielkości, zanim połapie
        się dwadzieścia sześć pozostałych. Junior ma w tym wprawę, to znaczy wiele razy patrzył, a
        potem sprzedawał buty.
    do:
      - choose:
          - id: prop
            label: {en: Use your own vehicle as a prop, pl: Podeprzyj stos własnym wozem}
            do:
              - say:
                  en: >-
                    It holds, making a noise that you will hear in your sleep. You strip the jeep,
                    put it back and drive out somewhat lower. Junior calls it cheating.
                  pl: >-
                    Wóz wytrzymuje, wydając dźwięk, który będzie ci się śnił. Ogałacasz dżipa,
                    wsuwasz go z powrotem i wyjeżdżasz z nieco niższym dachem. Junior uważa, że to
                    się nie liczy.
              - gain: {fuel: 3, ammo: 3}
              - damage: 2
          - id: jack
            label: {en: Do it with jacks and logs, pl: Zrób to lewarkami i belkami}
            do:
              - test: tech
                difficulty: 3
                success:
                  - say:
                      en: >-
                        The stack settles by a finger's width. That evening a giant stops, looks at
                        your joinery, and with one fingernail turns a log so that the grain matches.
                      pl: >-
                        Stos osiada o grubość palca. Wieczorem przystaje przy nim olbrzym, ogląda
                        twoją ciesielkę i paznokciem obraca jedną belkę, żeby słoje się zgadzały.
                  - gain: {fuel: 3, ammo: 3, xp: 1}
                  - draw-gear: 1
                    working: true
                failure:
                  - say:
                      en: >-
                        It rains jeeps. Afterwards a giant stands over you, arms folded, until you
                        have picked up every wheel nut. You keep one can. Junior gives your boots a
                        wistful look.
                      pl: >-
                        Pada deszcz dżipów. Potem olbrzym stoi nad tobą z założonymi rękami, aż
                        pozbierasz wszystkie nakrętki. Zostaje ci jeden kanister. Junior tęsknie
                        zerka na twoje buty.
                  - gain: {fuel: 1}
                  - wounds: 2

  - id: the-tidy-ones-oddments
    scene: [cliffs, day, piano]
    text:
      en: >-
        Every system has a drawer for things that fit nowhere else, and the giants keep theirs on a
        cliff. There is a periscope here, a piano, a case of medals for a battle that was called
        off. Nothing has rusted; somebody oils it all. You are filling your arms when you see why
        the heap is so far from the village. In the middle, on its back, under a ship's anchor, lies
        a six-legged thing from the third war. It has been running on the spot for decades. You have
        just moved the anchor.
      pl: >-
        W każdym systemie jest szuflada na to, co nigdzie nie pasuje, a olbrzymy trzymają swoją na
        urwisku. Leży tu peryskop, pianino, skrzynka medali za bitwę, którą odwołano. Nic nie
        zardzewiało; ktoś to wszystko oliwi. Masz już pełne ręce, gdy pojmujesz, czemu sterta stoi
        tak daleko od wsi. Pośrodku, na grzbiecie, przyciśnięte kotwicą, leży sześcionogie coś z
        trzeciej wojny. Od dziesięcioleci biegnie w miejscu. Kotwica właśnie zsuwa się spod twojej
        nogi.
    do:
      - draw-gear: 1
        working: true
      - fight:
          type: machine
          figure: spider-bot
          health: 4
          attack: ranged
          dice: [green, green, white]
          armoured: 1
          rewards: {xp: 2, ammo: 2}
          defeated:
            - say:
                en: >-
                  It comes apart into legs, guns and plate. A giant arrives, sees that each of these
                  has a stack already, and pats you on the head with enormous care.
                pl: >-
                  Maszyna rozpada się na nogi, lufy i blachy. Nadchodzi olbrzym, widzi, że na każdą
                  z tych rzeczy jest już osobny stos, i z ogromną ostrożnością głaszcze cię po
                  głowie.
          survives:
            - say:
                en: >-
                  It chases you down the cliff and across the beach, until an upturned landing craft
                  comes down over it like a glass over a spider. Not everything you were carrying
                  kept up.
                pl: >-
                  Goni cię z urwiska i przez plażę, aż nakrywa ją odwrócona barka, jak szklanka
                  pająka. Nie cały twój dobytek dotrzymał ci kroku.
            - lose: {any: 2}
        name: {en: Miscellaneous, pl: Pozostałe}
        icon: spider-bot
