destination-card:
  - id: muttonbird-season
    destination: tasmania
    name: {en: Muttonbird Season, pl: Sezon na burzyki}
    icon: nest-birds
    scene: [tasmania, dusk, gulls]
    description:
      en: >-
        The birds come back on the same wind every year, and the palawa families come back to meet
        them. Both have outlasted one end of the world already.
      pl: >-
        Ptaki co roku wracają z tym samym wiatrem, a rodziny palawa wracają im na spotkanie. Jedne
        i drugie przetrwały już jeden koniec świata.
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

  - id: muttonbird-season-hand
    name: {en: you worked the burrows with Jai, pl: znasz Jaia z pracy przy norach}
    afterword:
      en: >-
        Late each September you catch yourself looking south at dusk. On the island they leave a gap
        on the bench, in case.
      pl: >-
        Co roku pod koniec września łapiesz się na tym, że o zmierzchu patrzysz na południe. Na
        wyspie zostawiają miejsce na ławie, na wszelki wypadek.

  - id: muttonbird-season-bosun
    name: {en: you saved the bosun's cat, pl: kotka bosmana żyje dzięki tobie}
    afterword:
      en: The bosun never loses another ship. He puts it down to watching where the cat sits.
      pl: Bosman nie traci już żadnego statku. Twierdzi, że wystarczy patrzeć, gdzie siada kot.

  - id: muttonbird-season-dark
    name: {en: you put out the Pruitts' lamp, pl: latarnia Pruittów zgasła za twoją sprawą}
    afterword:
      en: >-
        Five years on, the birds that left on your dark night come home to breed. There are so many
        that Aunty Dell has to sit down.
      pl: >-
        Po pięciu latach ptaki, które odleciały w twoją ciemną noc, wracają na lęgi. Jest ich tyle,
        że ciotka Dell musi usiąść.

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
        The wind drops at sundown, and in the quiet you hear what you take for rain. It is wings.
        They come in low on both sides of the boat, hour upon hour, so close that the air smells of
        warm feathers, and not one of them calls.

        To port a harbour lamp is lit, steady and yellow, like a kitchen window. The birds lean away
        from it. They are going down into the plain dark to starboard, where someone is beating a
        saucepan, slowly, as people do who have been at it for a long time.
      pl: >-
        O zachodzie wiatr siada i w ciszy słychać coś, co bierzesz za deszcz. To skrzydła. Ciągną
        nisko po obu burtach, godzina za godziną, tak blisko, że powietrze pachnie ciepłym pierzem,
        i żaden się nie odzywa.

        Po lewej pali się portowa latarnia, spokojna i żółta jak kuchenne okno. Ptaki ją omijają.
        Schodzą w gołą ciemność po prawej, gdzie ktoś bije w rondel, powoli, jak człowiek, który
        robi to od bardzo dawna.
    do:
      - choose:
          - id: lamp
            label: {en: Creep in for a look at the lamp, pl: Podpłyń ostrożnie do latarni}
            do:
              - say:
                  en: >-
                    There is no harbour under it. There are ribs of boats, and drifts of dead
                    fledglings, and a long soft scrape beneath your feet. Backing off, you see flat
                    stones in the kelp, going one after another to the shore.
                  pl: >-
                    Nie ma pod nią portu. Są żebra łodzi, zaspy martwych piskląt i długi, miękki
                    zgrzyt pod stopami. Przy cofaniu dostrzegasz wśród wodorostów płaskie kamienie,
                    jeden za drugim, aż do brzegu.
              - remember: muttonbird-season-causeway
              - gain: {xp: 1}
              - breach: 1
          - id: saucepan
            label: {en: Steer for the saucepan, pl: Steruj na rondel}
            do:
              - say:
                  en: >-
                    "That's one," says Aunty Dell, and puts the saucepan down. She warms some bird
                    oil in her palms and does your cuts without asking how you came by them.
                  pl: >-
                    „No, to jedna łódź” – mówi ciotka Dell i odkłada rondel. Grzeje w dłoniach ptasi
                    olej i smaruje ci rany, nie pytając, skąd się wzięły.
              - heal: 1

  - id: muttonbird-season-burrows
    scene: [lighthouse, day, mechanic]
    text:
      en: >-
        You go out before light, with the tussock wet to the thigh. Aunty Dell's grandson Jai walks
        ahead, putting his feet where she put hers, for the whole hill is hollow. He has half a book
        about diesel engines inside his shirt, to keep it dry.

        He shows you how to lie with your cheek on the sand and give the ground your arm. Warm is a
        chick. Cold is a tiger snake, and then you come away as slowly as a root grows. Every third
        burrow you pass by. Nobody has ever been hungry enough to change that, he says, and they
        have been hungry.
      pl: >-
        Wychodzicie przed świtem, w trawach mokrych po uda. Przodem idzie Jai, wnuk ciotki Dell,
        i stawia stopy tam, gdzie ona stawiała, bo całe wzgórze jest w środku puste. Pod koszulą
        nosi pół książki o silnikach Diesla, żeby nie zamokła.

        Pokazuje, jak położyć się policzkiem na piasku i oddać ziemi rękę. Ciepłe to pisklę. Zimne
        to wąż tygrysi, a wtedy cofasz się tak wolno, jak rośnie korzeń. Co trzecią norę się omija.
        Nikt jeszcze nie był tak głodny, żeby to zmienić, mówi, a głodni bywali.
    do:
      - remember: muttonbird-season-hand
      - test: survival
        difficulty: 1
        success:
          - gain: {fuel: 2, meds: 1}
          - story: muttonbird-season-far-slope
        failure:
          - say:
              en: >-
                Cold; and you snatch. For two nights somebody is always sitting by you, a different
                one each time that you wake, plucking birds and talking low about people you do not
                know.
              pl: >-
                Zimne, a ty szarpiesz ręką. Przez dwie noce zawsze ktoś przy tobie siedzi, po każdym
                przebudzeniu ktoś inny, skubie ptaki i półgłosem mówi o ludziach, których nie znasz.
          - contamination: 2
          - gain: {meds: 1}

  - id: muttonbird-season-far-slope
    scene: [lighthouse, glare, snake]
    text:
      en: >-
        Warm, and warm, and warm. By noon only the far slope is left, which was Jai's father's. The
        birds are fat there, and the snakes lie in the sun first. Smoke is rising from the shed.
      pl: >-
        Ciepłe, ciepłe i znów ciepłe. W południe zostaje tylko dalekie zbocze, które należało do
        ojca Jaia. Ptaki są tam tłuste, a węże najpierw wygrzewają się na słońcu. Znad szopy idzie
        dym.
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
                        A snake's doorway is swept smooth. Once you have seen it you cannot think
                        how anybody missed it, and you do not say so. That night Aunty Dell chalks
                        you on the shed wall, under her son.
                      pl: >-
                        Próg węża jest gładko wymieciony. Kiedy raz to zobaczysz, nie pojmujesz, jak
                        można było przeoczyć, ale nie mówisz tego głośno. Wieczorem ciotka Dell
                        dopisuje cię kredą na ścianie szopy, pod swoim synem.
                  - gain: {fuel: 2, xp: 2}
                failure:
                  - say:
                      en: >-
                        Warm. Then it moves, all along your arm. Jai is already running for the
                        shed, and he makes no sound, having done it before.
                      pl: >-
                        Ciepłe. A potem rusza się wzdłuż całej twojej ręki. Jai już biegnie do
                        szopy, bez jednego krzyku, bo to nie pierwszy raz.
                  - contamination: 3
          - id: dinner
            label: {en: Go in to dinner, pl: Idź na obiad}
            do:
              - say:
                  en: >-
                    Salt, grease, damper, rain beginning on the iron. Somebody's baby is put in your
                    lap so that its mother can eat. Jai looks glad that you came in.
                  pl: >-
                    Sól, tłuszcz, podpłomyk, pierwsze krople na blasze. Ktoś sadza ci na kolanach
                    niemowlę, żeby jego matka mogła zjeść. Jaiowi wyraźnie ulżyło.
              - heal: 2

  - id: muttonbird-season-cat
    scene: [lighthouse, dusk, matriarch, fisher]
    text:
      en: >-
        She came in on a hatch cover, the morning after the gale, wearing the collars of six drowned
        ships. No cat may stay a second night among the burrows. Aunty Dell has put a jumper in the
        crate, and will not look at it.

        The sailors from the sixth ship say that she calls the weather, and have found a stone.
        Their bosun stands a little apart, turning his cap. The cat is watching his dinghy, and has
        been since dawn.
      pl: >-
        Przypłynęła na klapie luku, rankiem po sztormie, w obrożach z sześciu zatopionych statków.
        Żaden kot nie może zostać wśród nor na drugą noc. Ciotka Dell włożyła do skrzynki sweter
        i nie patrzy w tamtą stronę.

        Marynarze z szóstego statku mówią, że to ona ściąga niepogodę, i znaleźli już kamień. Ich
        bosman stoi trochę z boku i obraca czapkę w rękach. Kotka od świtu wpatruje się w jego
        bączek.
    do:
      - choose:
          - id: insure
            label: {en: Buy the sailors' nerve, pl: Dopłać marynarzom do odwagi}
            cost: {value: 3}
            do:
              - say:
                  en: >-
                    They take it without meeting your eye. The bosun, who used to save her his bacon
                    rind, carries the crate to your vehicle himself, and asks how you spell your
                    name.
                  pl: >-
                    Biorą zapłatę, nie patrząc ci w oczy. Bosman, który odkładał dla niej skórki
                    z boczku, sam zanosi skrzynkę do twojego pojazdu i pyta, jak się pisze twoje
                    imię.
              - remember: muttonbird-season-bosun
              - take-special: ships-cat
          - id: dinghy
            label: {en: See what she is looking at, pl: "Sprawdź, na co tak patrzy"}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        With your ear to the plank you can hear the shipworm, like very fine rain.
                        The bosun was to row for Melbourne in the morning. He sits down on the sand,
                        and after a time the cat goes and sits by him, and then by you.
                      pl: >-
                        Z uchem przy desce słychać świdraki, jak bardzo drobny deszcz. Bosman miał
                        rano wiosłować do Melbourne. Siada na piasku, a po jakimś czasie kotka siada
                        przy nim. Potem przy tobie.
                  - remember: muttonbird-season-bosun
                  - take-special: ships-cat
                  - gain: {any: 2, xp: 1}
                failure:
                  - say:
                      en: >-
                        You find nothing, and row it out to show them, and it comes apart like wet
                        bread. When you have waded in, the crate is empty. One of the little girls
                        is walking away with her coat done up.
                      pl: >-
                        Niczego nie znajdujesz, więc wypływasz na dowód, a bączek rozłazi się jak
                        mokry chleb. Kiedy docierasz do brzegu, skrzynka jest pusta. Jedna
                        z dziewczynek odchodzi w kurtce zapiętej pod szyję.
                  - wounds: 1
                  - break-gear: 1

  - id: muttonbird-season-lamp
    scene: [lighthouse, storm, gang]
    aquatic: true
    text:
      en: >-
        Tonight the young birds leave. They have never seen anything but the inside of a hill, and
        they will fly to the first light there is.

        You cross with the tide at your ribs and the bull kelp stroking your legs. The Pruitt boys
        have built their hut out of wheelhouses, and their mother has sent curtains. They come
        wading to meet you, big and gentle-faced, with the gaffs held low. "You must be perished,"
        says one. "Give us your hand."
      pl: >-
        Tej nocy odlatują młode. Nie widziały dotąd nic prócz wnętrza pagórka i polecą do pierwszego
        światła, jakie zobaczą.

        Idziesz w przypływie po żebra, a morszczyny gładzą cię po nogach. Chłopcy Pruittów sklecili
        chatę ze sterówek, matka przysłała im firanki. Brodzą ci naprzeciw, wielcy, o łagodnych
        twarzach, z nisko opuszczonymi osękami. „Ziąb, co?” – mówi jeden. „Daj rękę”.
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
                          The ebb takes them, one close behind the other. You turn down the wick.
                          When your eyes have opened to the dark, it is full of young birds, going
                          the right way.
                        pl: >-
                          Odpływ zabiera ich, jednego tuż za drugim. Przykręcasz knot. Kiedy oczy
                          przywykają do ciemności, jest w niej pełno młodych ptaków, które lecą tam,
                          gdzie trzeba.
                    - remember: muttonbird-season-dark
                    - draw-gear: 1
                      working: true
                      aquatic: true
                  survives:
                    - say:
                        en: >-
                          They let you go into the current almost tenderly. Small soft bodies are
                          pattering on the rocks. It is a long time before you cannot see the lamp.
                        pl: >-
                          Puszczają cię z prądem niemal czule. O skały pacają małe, miękkie ciała.
                          Latarnię widać jeszcze bardzo długo.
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
                        It leans, and hisses, and the night closes over. The brothers call to each
                        other for a while. On the beach Aunty Dell has a blanket ready, and a drum
                        of oil, and her face turned up to the sound of wings.
                      pl: >-
                        Słup się chyli, syczy i noc się zamyka. Bracia jeszcze jakiś czas nawołują
                        się po ciemku. Na plaży ciotka Dell czeka z kocem i beczułką oleju, z twarzą
                        uniesioną ku szumowi skrzydeł.
                  - remember: muttonbird-season-dark
                  - gain: {fuel: 2, meds: 1, xp: 1}
                failure:
                  - say:
                      en: >-
                        Huon pine, a century in the sea and sound as the day it was felled. You are
                        still at it when the first gaff comes feeling through the water.
                      pl: >-
                        Sosna huon, sto lat w morzu, a zdrowa jak w dniu ścięcia. Wciąż rąbiesz,
                        kiedy pierwszy osęk zaczyna macać wodę.
                  - wounds: 2
