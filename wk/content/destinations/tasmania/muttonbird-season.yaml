destination-card:
  - id: muttonbird-season
    destination: tasmania
    name: {en: Muttonbird Season, pl: Sezon na burzyki}
    icon: nest-birds
    scene: [tasmania, dusk, gulls]
    description:
      en: >-
        Eighteen million shearwaters still come back every year, and so do the palawa families who
        have always harvested them. They have seen a world end before. There are five weeks of work
        to do, and you appear to have hands.
      pl: >-
        Osiemnaście milionów burzyków wciąż wraca tu co roku, a z nimi rodziny palawa, które łowią
        je od zawsze. Jeden koniec świata już przeżyły. Roboty jest na pięć tygodni, a ty
        najwyraźniej masz ręce.
    glance: muttonbird-season-glance
    choices:
      - id: burrows
        label: {en: Work the burrows, pl: Idź wybierać z nor}
        story: muttonbird-season-burrows
      - id: cat
        label: {en: Ask about the cat in the crate, pl: Zapytaj o kotkę w skrzynce}
        story: muttonbird-season-cat
      - id: lamp
        label: {en: Cross to the wreckers' rock, pl: Przepraw się na skałę rabusiów}
        story: muttonbird-season-lamp
        when:
          either:
            - {deed: muttonbird-season-causeway}
            - {knight: aquatic}
            - {carries: [life-raft, paddle]}

deed:
  - id: muttonbird-season-causeway
    name: {en: the way across the reef is known, pl: droga przez rafę jest znana}
    scope: place

special:
  - id: ships-cat
    number: 24
    name: {en: Ship's Cat, pl: Kotka okrętowa}
    icon: cat
    abilities:
      - {bonus: sea-rerolls, by: 1}
      - {prevent: lost, limit: game}
    flavour:
      en: Sole survivor of six wrecks. When she moves to the other side of the boat, so do you.
      pl: Jako jedyna ocalała z sześciu katastrof. Kiedy przechodzi na drugą burtę, idziesz za nią.

story:
  - id: muttonbird-season-glance
    scene: [lighthouse, dusk, gulls]
    text:
      en: >-
        At dusk the birds come home. They pass over for two hours, so thick that the deck turns
        white and the compass is the only thing aboard with an opinion about where the island is.
        Then you see a harbour lamp to port, steady and welcoming, exactly where you would like one
        to be. The birds are not flying towards it. They are pouring off to starboard, into plain
        darkness, where somebody seems to be banging a saucepan and shouting a word that might be
        "idiot".
      pl: >-
        O zmierzchu ptaki wracają do domu. Lecą dwie godziny, tak gęsto, że pokład robi się biały,
        a o tym, gdzie leży wyspa, ma jeszcze jakieś zdanie tylko kompas. Wtem z lewej burty widzisz
        latarnię portową, równą i gościnną, dokładnie tam, gdzie by się przydała. Ptaki wcale ku
        niej nie lecą. Walą na prawo, w zupełną ciemność, w której ktoś chyba tłucze w rondel
        i wykrzykuje coś o baranach.
    do:
      - choose:
          - id: lamp
            label: {en: Creep in for a look at the lamp, pl: Podpłyń ostrożnie do latarni}
            do:
              - say:
                  en: >-
                    It hangs from a pole on a reef, among the ribs of other trusting people's boats.
                    As you grind clear, you notice a line of flat stones running all the way to
                    shore.
                  pl: >-
                    Wisi na tyczce pośrodku rafy, wśród żeber łodzi innych ufnych ludzi. Schodząc ze
                    zgrzytem ze skał, dostrzegasz rząd płaskich głazów, który biegnie aż do brzegu.
              - remember: muttonbird-season-causeway
              - gain: {xp: 1}
              - breach: 1
          - id: saucepan
            label: {en: Steer for the saucepan, pl: Steruj na rondel}
            do:
              - say:
                  en: >-
                    The saucepan is Aunty Dell's, and so is the island. She looks you over, rubs
                    bird oil into everything that is bleeding and tells you that work starts at
                    five.
                  pl: >-
                    Rondel należy do ciotki Dell, wyspa też. Ciotka ogląda cię, wciera ptasi tłuszcz
                    we wszystko, co krwawi, i oznajmia, że robota zaczyna się o piątej.
              - heal: 1

  - id: muttonbird-season-burrows
    scene: [lighthouse, day, mechanic]
    text:
      en: >-
        Aunty Dell's grandson Jai, who is studying to be a diesel mechanic from half a book, shows
        you how it is done. You lie on your face and put your arm down a hole, up to the shoulder.
        "If it's warm, it's a chick. If it's cold, it's a tiger snake." And then? "Then you think
        about your life, and come out slow." One burrow in three is left alone, always, whoever is
        hungry; that is why there are still birds. They are rendered down for an oil that will ease
        a chest or run a truck. You are paid by the bird.
      pl: >-
        Jai, wnuk ciotki Dell, który z połowy podręcznika uczy się na mechanika, pokazuje ci, jak to
        się robi. Kładziesz się na brzuchu i wsuwasz rękę do nory, po bark. „Jak ciepłe, to pisklę.
        Jak zimne, to wąż tygrysi”. I co wtedy? „Wtedy myślisz o swoim życiu i wyjmujesz powoli”. Co
        trzecią norę zostawia się w spokoju, zawsze, choćby był głód; dlatego ptaki jeszcze są.
        Wytapia się z nich olej, dobry i na kaszel, i do ciężarówki. Płacą od sztuki.
    do:
      - test: survival
        difficulty: 1
        success:
          - gain: {fuel: 2, meds: 1}
          - story: muttonbird-season-far-slope
        failure:
          - say:
              en: >-
                Cold. You come out fast. Jai sits on your legs while his grandmother deals with the
                arm, and for the rest of the season they call you Lightning, quite fondly.
              pl: >-
                Zimne. Wyjmujesz szybko. Jai siada ci na nogach, babka zajmuje się ręką, a do końca
                sezonu wszyscy wołają na ciebie Błyskawica, nawet dość czule.
          - contamination: 2
          - gain: {meds: 1}

  - id: muttonbird-season-far-slope
    scene: [lighthouse, glare, snake]
    text:
      en: >-
        Warm, warm, warm. By noon you have a full spit of birds across your shoulders and have been
        called "not useless" in front of witnesses. Jai points his chin at the far slope, where the
        tussock grows tall and nobody is working. The chicks over there are as fat as footballs, he
        says, and pay double. So are the snakes, since the Scourge, and some have taken to lying in
        the sun all morning before they go down a hole. "So they're warm," he explains. The dinner
        bell rings at the shed.
      pl: >-
        Ciepłe, ciepłe, ciepłe. W południe niesiesz na barkach pełną żerdź ptaków i słyszysz przy
        świadkach, że „jest z ciebie jakiś pożytek”. Jai wskazuje brodą dalsze zbocze, gdzie trawa
        rośnie wysoko i nikt nie pracuje. Pisklęta są tam tłuste jak piłki i liczą się podwójnie.
        Węże od Dopustu też nie chudną, a niektóre nauczyły się wylegiwać cały ranek na słońcu,
        zanim wejdą do nory. „Czyli są ciepłe” – wyjaśnia. W szopie dzwonią na obiad.
    do:
      - choose:
          - id: slope
            label: {en: Try the far slope, pl: Spróbuj na dalszym zboczu}
            do:
              - test: survival
                difficulty: 3
                success:
                  - say:
                      en: >-
                        You learn to tell by the smell of the doorway. That night Aunty Dell chalks
                        your name on the shed wall, at the bottom of a list that goes up into the
                        rafters.
                      pl: >-
                        Uczysz się poznawać po zapachu u wylotu nory. Wieczorem ciotka Dell dopisuje
                        cię kredą na ścianie szopy, na końcu listy, która zaczyna się gdzieś pod
                        krokwiami.
                  - gain: {fuel: 2, xp: 2}
                failure:
                  - say:
                      en: >-
                        It is warm, and plump, and you have drawn out a good two metres of it before
                        you begin to wonder about the feathers.
                      pl: >-
                        Jest ciepłe, pulchne i masz już na wierzchu dobre dwa metry, kiedy zaczyna
                        cię zastanawiać brak pierza.
                  - contamination: 3
          - id: dinner
            label: {en: Go in to dinner, pl: Idź na obiad}
            do:
              - say:
                  en: >-
                    It tastes like a sheep that has lived on sardines. Three generations watch you
                    chew. You ask for another, and somebody moves up to give you more of the bench.
                  pl: >-
                    Smakuje jak baran wykarmiony sardynkami. Trzy pokolenia patrzą, jak żujesz.
                    Prosisz o dokładkę i ktoś się przesuwa, żeby zrobić ci więcej miejsca na ławie.
              - heal: 2

  - id: muttonbird-season-cat
    scene: [lighthouse, dusk, matriarch, fisher]
    text:
      en: >-
        The law of the rookery is no cats, and this one came ashore on a hatch cover, dry. She wears
        six collars, each from a different ship. None of those ships is afloat. The sailors on the
        beach say that she sinks them and want her drowned; Aunty Dell says that she merely knows
        when to leave, but if she is still here tomorrow the sailors can have their way. You would
        take her gladly, only no crew will let her aboard. The cat sits in a fish crate with her
        back to the proceedings, looking hard at the bosun's dinghy.
      pl: >-
        Na lęgowisku prawo brzmi „żadnych kotów”, a ta przypłynęła na pokrywie luku, sucha. Nosi
        sześć obroży, każdą z innego statku. Żaden już nie pływa. Marynarze z plaży twierdzą, że to
        ona je topi, i chcą się jej odwdzięczyć tym samym. Ciotka Dell uważa, że kotka po prostu
        wie, kiedy wysiąść, ale jeśli zostanie tu do jutra, marynarze postawią na swoim. Możesz ją
        zabrać, tylko że żadna załoga nie wpuści jej na pokład. Kotka siedzi w skrzynce po rybach,
        tyłem do rozprawy, i wpatruje się w bączek bosmana.
    do:
      - choose:
          - id: insure
            label: {en: Buy the sailors' nerve, pl: Dopłać marynarzom do odwagi}
            cost: {value: 3}
            do:
              - say:
                  en: >-
                    The curse turns out to have a price, and not a high one. The cat inspects your
                    vehicle, is sick in it and falls asleep on the map.
                  pl: >-
                    Okazuje się, że klątwa ma swoją cenę, i to niewygórowaną. Kotka zwiedza twój
                    pojazd, wymiotuje w nim i zasypia na mapie.
              - take-special: ships-cat
          - id: dinghy
            label: {en: See what she is looking at, pl: "Sprawdź, na co tak patrzy"}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You press the spot, and your thumb goes through to daylight. Shipworm. The
                        bosun, who meant to row home in that, takes off his cap to the cat and turns
                        out his pockets for you.
                      pl: >-
                        Naciskasz to miejsce i kciuk wychodzi ci po drugiej stronie. Świdraki.
                        Bosman, który zamierzał tym wracać do domu, zdejmuje przed kotką czapkę,
                        a przed tobą opróżnia kieszenie.
                  - take-special: ships-cat
                  - gain: {any: 2, xp: 1}
                failure:
                  - say:
                      en: >-
                        You pronounce the dinghy sound, and are invited to prove it. By the time you
                        have swum back, one of the grandchildren has smuggled the cat away. She was
                        right about the dinghy.
                      pl: >-
                        Orzekasz, że bączek jest zdrowy, więc każą ci to udowodnić. Zanim wracasz
                        wpław, któreś z wnucząt ciotki wywozi kotkę po kryjomu. Co do bączka miała
                        rację.
                  - wounds: 1
                  - break-gear: 1

  - id: muttonbird-season-lamp
    scene: [lighthouse, storm, gang]
    aquatic: true
    text:
      en: >-
        The Pruitt brothers have been hanging out their false lamp for three seasons. Aunty Dell
        could put up with the wrecks, but the light draws the fledglings down on to the rocks in
        thousands. You reach the reef on a rising tide, with water to your ribs and kelp going
        through your pockets. There is a hut built of wheelhouses, stacked to the eaves with other
        people's cargo. The lamp stands on its pole beyond it. Between you and both, two men in
        beautiful oilskins are wading out with gaffs, calling to ask whether you need any help.
      pl: >-
        Bracia Pruittowie wywieszają fałszywą latarnię już trzeci sezon. Wraki ciotka Dell by
        jeszcze zniosła, ale światło tysiącami ściąga podloty na skały. Docierasz na rafę
        z przypływem, w wodzie po żebra, a wodorosty przetrząsają ci kieszenie. Stoi tam buda
        sklecona ze sterówek, po dach zapchana cudzym ładunkiem. Za nią sterczy tyczka z latarnią.
        Drogę do jednej i drugiej zagradza dwóch mężczyzn w przepięknych sztormiakach. Brodzą ku
        tobie z osękami i pytają z daleka, czy nie trzeba pomóc.
    do:
      - choose:
          - id: brothers
            label: {en: Accept their help, pl: Przyjmij pomoc}
            do:
              - fight:
                  type: human
                  figure: gang
                  health: 3
                  attack: melee
                  dice: [green, green, white]
                  rewards: {any: 2, xp: 2}
                  defeated:
                    - say:
                        en: >-
                          The tide takes the Pruitts off to meet their customers. You put out the
                          lamp and choose something from the hut. Overhead, in the proper dark, the
                          young birds go out to sea.
                        pl: >-
                          Prąd zabiera Pruittów na spotkanie z klientami. Gasisz latarnię
                          i wybierasz sobie coś z budy. Nad tobą, w porządnej ciemności, młode ptaki
                          odlatują na morze.
                    - draw-gear: 1
                      working: true
                      aquatic: true
                  survives:
                    - say:
                        en: >-
                          A gaff takes you by the belt and posts you into the current. For a long
                          time you can see the lamp, steady and welcoming, getting smaller.
                        pl: >-
                          Osęka łapie cię za pas i spławia z prądem. Jeszcze długo widzisz latarnię,
                          równą i gościnną, coraz mniejszą.
                    - lost
                name: {en: The Pruitt Brothers, pl: Bracia Pruittowie}
                icon: old-lantern
                aquatic: true
          - id: pole
            label: {en: Duck under and hack down the pole, pl: Zanurkuj i zetnij tyczkę}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: >-
                        The lamp falls on the hut, which is largely stolen paraffin. For one night
                        the reef is honestly marked. Aunty Dell pays you in oil and does not mention
                        your eyebrows.
                      pl: >-
                        Latarnia spada na budę, złożoną głównie z kradzionej nafty. Przez jedną noc
                        rafa jest uczciwie oznakowana. Ciotka Dell płaci ci olejem i nie wspomina
                        o twoich brwiach.
                  - gain: {fuel: 2, meds: 1, xp: 1}
                failure:
                  - say:
                      en: >-
                        Under the weed, the pole is a length of railway line. It rings like a bell,
                        which tells the brothers just where to poke.
                      pl: >-
                        Pod glonami tyczka okazuje się kawałkiem szyny. Dzwoni jak na sumę, więc
                        bracia wiedzą dokładnie, gdzie dźgać.
                  - wounds: 2
