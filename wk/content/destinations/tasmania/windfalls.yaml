destination-card:
  - id: windfalls
    destination: tasmania
    name: {en: Windfalls, pl: Spady}
    icon: shiny-apple
    scene: [orchard, dawn, grave]
    description:
      en: >-
        In the Huon Valley they plant an apple tree on every grave, and since the Scourge the fruit
        has taken after the dead. One bite, and you know what they knew. On still autumn nights the
        families lie awake, listening to them drop into the grass.
      pl: >-
        W dolinie Huon na każdym grobie sadzi się jabłoń, a od Dopustu owoce wdają się w zmarłych.
        Jeden kęs i wiesz to, co oni. W bezwietrzne jesienne noce rodziny leżą, nie śpiąc,
        i słuchają, jak spadają w trawę.
    glance: windfalls-glance
    choices:
      - id: tasting
        label: {en: Taste the old rows, pl: Skosztuj ze starych kwater}
        story: windfalls-tasting
      - id: inquest
        label: {en: Serve at the inquest, pl: Weź udział w śledztwie}
        story: windfalls-inquest
      - id: stranger
        label: {en: Pick from the stranger's tree, pl: Zerwij z drzewa nieznajomego}
        story: windfalls-stranger
        when: {either: [{deed: windfalls-song}, {carries: [lighter, net, boat-hook]}]}

deed:
  - id: windfalls-song
    name: {en: you know the beekeeper's song, pl: znasz piosenkę pszczelarza}

  - id: windfalls-tasted
    name: {en: you have eaten from Tuan's old rows, pl: znasz smak starych kwater Tuana}
    afterword:
      en: >-
        A letter comes from Old Tuan. There is no hurry at all, he says, but he has a place for you
        by the wall, and thinks that you would be a russet.
      pl: >-
        Przychodzi list od starego Tuana. Pisze, że nie ma żadnego pośpiechu, ale trzyma ci miejsce
        pod murem i widzi w tobie szarą renetę.

  - id: windfalls-shielded
    name: {en: you kept the Petrie girl's secret, pl: strzeżesz sekretu córki Petriego}
    afterword:
      en: Josie Petrie stays in the valley and grows old there. She asks to be buried at sea.
      pl: Josie Petrie zostaje w dolinie i tam się starzeje. Prosi, żeby pochować ją w morzu.

  - id: windfalls-exiled
    name: {en: your evidence exiled Josie Petrie, pl: Josie Petrie wygnano po twoim zeznaniu}
    afterword:
      en: >-
        Josie Petrie never sees the valley again. She makes good barrels in Adelaide, and sleeps
        right through the night.
      pl: >-
        Josie Petrie już nigdy nie ogląda doliny. Robi w Adelaide dobre beczki i przesypia całe
        noce.

  - id: windfalls-smuggler
    name: {en: you know what the dead smuggler knew, pl: "wiesz to, co wiedział martwy przemytnik"}
    afterword:
      en: >-
        The smuggler never quite wears off. To the end of your days you cannot enter a room without
        knowing where you would hide the brandy.
      pl: >-
        Przemytnik nigdy do końca z ciebie nie wietrzeje. Po kres swoich dni w każdym pokoju od
        progu wiesz, gdzie schować koniak.

special:
  - id: mrs-garrity
    number: 26
    name: {en: The Late Mrs Garrity, pl: Nieboszczka Garrity}
    icon: apple-core
    abilities:
      - {bonus: dice, by: -1, when: {skill: [negotiation, guns]}}
      - on: camp
        when: {at: australia}
        cost: {water: 1}
        do:
          - say:
              en: >-
                You cough up the pip, plant it and water it in. She says that the soil is poor, the
                view is nothing special and Mr Garrity is across an entire sea. She sounds very
                happy.
              pl: >-
                Wykasłujesz pestkę, sadzisz ją i podlewasz. Pani Garrity stwierdza, że ziemia licha,
                widok żaden, a od męża dzieli ją całe morze. Słychać, że jest bardzo szczęśliwa.
          - gain: {xp: 1}
          - lose-special: mrs-garrity
    flavour:
      en: >-
        She finishes your sentences and says "mind" as you pull the trigger. She wants planting on
        the mainland.
      pl: >-
        Kończy za ciebie zdania i woła „uważaj”, gdy naciskasz spust. Chce, żeby ją posadzić na
        kontynencie.

story:
  - id: windfalls-glance
    scene: [child]
    text:
      en: >-
        You smell the valley an hour before you see it. The river is bobbing with apples, and the
        banks are white with little headstones, each at the foot of its tree. On the wharf a boy of
        nine is rebuilding a gearbox and complaining about his prostate. "It wears off by teatime,"
        his mother says. She hands you the cup that every visitor gets, a cider pressed from
        whatever fell in the night. "It's a blend," she warns you, and it would be a grave insult to
        ask of whom. You drink.
      pl: >-
        Dolinę czuć na godzinę przedtem, nim ją widać. Rzeką płyną jabłka, a brzegi bieleją od
        małych nagrobków, każdy pod swoim drzewem. Na przystani dziewięciolatek składa skrzynię
        biegów i narzeka na prostatę. „Do podwieczorku mu przejdzie” – mówi matka. Podaje ci kubek,
        który dostaje każdy gość, z cydrem tłoczonym z tego, co spadło w nocy. „To mieszanka” –
        uprzedza, a pytać, z kogo, byłoby śmiertelną obrazą. Pijesz.
    do:
      - roll:
          - up-to: 2
            do:
              - say:
                  en: >-
                    Mostly a man who was certain that he could jump from the wharf to the pub's
                    balcony. You recall too late what is written on his headstone.
                  pl: >-
                    Głównie człowiek, który był pewien, że doskoczy z przystani na balkon pubu. Za
                    późno przypominasz sobie, co ma wypisane na nagrobku.
              - wounds: 2
          - up-to: 6
            do:
              - say:
                  en: >-
                    A beekeeper, with notes of his wife. You grieve for some hives that you never
                    owned, and are left with a low, droning tune that will not go away.
                  pl: >-
                    Pszczelarz, z nutą małżonki. Opłakujesz ule, które nigdy nie były twoje,
                    i zostaje ci w głowie niska, bucząca melodia, której nie sposób się pozbyć.
              - remember: windfalls-song
          - up-to: 8
            do:
              - say:
                  en: >-
                    A shipwright, who cannot bear to look at what you came in. You wake at sunset
                    with tar to the elbows, humming something that you got from a beekeeper in the
                    dregs.
                  pl: >-
                    Szkutnik, który nie może patrzeć na twoją łajbę. Przytomniejesz o zachodzie, po
                    łokcie w smole, nucąc coś, co zostało po pszczelarzu z samego dna kubka.
              - patch: 1
              - remember: windfalls-song

  - id: windfalls-tasting
    scene: [elder, grave]
    text:
      en: >-
        The oldest rows lie along the river, where the mist stays until noon. These are the people
        from before the Scourge, grey with lichen, and Old Tuan wishes each of them good morning as
        he goes. A surgeon, very sharp. A tax adviser, good for cooking. For a stranger he will cut
        one slice, which stays with you about a week.

        At the end, in the long wet grass, stands Colonel Amis, who held the Bridgewater bridge with
        eleven men. A whole apple of hers would stay for life. But over the years she has leaned
        towards a Mrs Garrity, and their branches have grown together, and the fruit is much alike.
      pl: >-
        Najstarsze kwatery leżą nad rzeką, gdzie mgła trzyma się do południa. Rosną tu ludzie sprzed
        Dopustu, siwi od porostów, a stary Tuan każdemu mówi po drodze dzień dobry. Chirurg, bardzo
        ostry w smaku. Doradca podatkowy, dobry na kompot. Obcym odkrawa po plasterku, co starcza
        mniej więcej na tydzień.

        Na końcu, w wysokiej mokrej trawie, stoi pułkownik Amis, która z jedenastoma ludźmi
        utrzymała most w Bridgewater. Całe jej jabłko zostaje w człowieku na zawsze. Ale przez lata
        chyliła się ku niejakiej pani Garrity, aż splotły się gałęziami, a owoce mają prawie
        jednakowe.
    do:
      - choose:
          - id: colonel
            label: {en: Trace a branch back to the Colonel, pl: Znajdź gałąź pani pułkownik}
            do:
              - test: survival
                difficulty: 3
                success:
                  - say:
                      en: >-
                        Crisp, dry, with a long finish. You are on the bridge for three days,
                        terrified the whole time, and find out that this need not make any
                        difference. You will always know it now.
                      pl: >-
                        Twarde, cierpkie, z długim finiszem. Przez trzy dni stoisz na moście, bojąc
                        się bez przerwy, i odkrywasz, że to nie musi mieć żadnego znaczenia. Już
                        zawsze będziesz to wiedzieć.
                  - upgrade
                failure:
                  - say:
                      en: >-
                        Floury. A pip goes down the wrong way. "Is that what you're wearing?" says a
                        voice behind your eyes. She does know where the family kept its pills. She
                        knows where everybody kept everything.
                      pl: >-
                        Mączyste. Pestka wpada nie tam, gdzie trzeba. „I tak zamierzasz wyjść do
                        ludzi?” – pyta głos za twoimi oczami. Trzeba przyznać, że wie, gdzie
                        sąsiedzi chowali leki. Wie, gdzie chowali wszystko.
                  - gain: {meds: 2}
                  - take-special: mrs-garrity
          - id: surgeon
            label: {en: Take a slice of the surgeon, pl: Poprzestań na plasterku chirurga}
            do:
              - say:
                  en: >-
                    You look down at yourself and are appalled at the standard of the previous work.
                    It takes an hour, with a mirror. For days afterwards you are rude to everybody
                    and miss golf.
                  pl: >-
                    Spoglądasz po sobie i oburza cię partactwo poprzedników. Poprawki zajmują
                    godzinę, z lusterkiem. Potem przez kilka dni traktujesz wszystkich z góry
                    i tęsknisz za golfem.
              - heal: 3
              - cure: 1
      - say:
          en: >-
            Tuan asks whether Maud Tierney is still alive, over there. He has been keeping a place
            for her, in the sun.
          pl: >-
            Tuan pyta, czy Maud Tierney jeszcze tam u was żyje. Trzyma dla niej miejsce w słońcu.
      - remember: windfalls-tasted
      - hear: rumour-teacher

  - id: windfalls-inquest
    scene: [hall, judge]
    text:
      en: >-
        Seven years ago Col Petrie was found in his own cider vat, and this autumn his tree has
        borne its first apple. The law requires that it be eaten by someone with no relatives in the
        valley. You chew, in front of a full hall. You are a large, thirsty man, and you have just
        broken your wife's wrist for the second time. You lean over the vat. Reflected in it, behind
        you, is your daughter, aged ten, with the paddle. You swallow. She is seventeen now and
        sitting in the front row, holding her mother's crooked hand. "Well?" says the coroner.
      pl: >-
        Siedem lat temu znaleziono Cola Petriego w jego własnej kadzi, a tej jesieni jego drzewo
        wydało pierwsze jabłko. Prawo każe, by zjadł je ktoś bez krewnych w dolinie. Żujesz przy
        pełnej sali. Jesteś wielkim, spragnionym mężczyzną, który właśnie drugi raz złamał żonie
        nadgarstek. Pochylasz się nad kadzią. W cydrze odbija się twoja dziesięcioletnia córka. Stoi
        za tobą z mieszadłem. Przełykasz. Dziś ma siedemnaście lat, siedzi w pierwszym rzędzie
        i trzyma matkę za krzywo zrośniętą rękę. „No więc?” – pyta koroner.
    do:
      - choose:
          - id: lie
            label: {en: Say that he slipped, pl: "Powiedz, że się poślizgnął"}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        "Slipped," writes the coroner, who set that wrist both times. The hall
                        breathes out. All evening people you have never met press things into your
                        hands. Nobody mentions that the tree will fruit again.
                      pl: >-
                        „Poślizgnął się” – zapisuje koroner, który oba razy składał tamten
                        nadgarstek. Sala wypuszcza powietrze. Cały wieczór obcy ludzie wciskają ci
                        coś w ręce. Nikt nie wspomina, że za rok drzewo znów zaowocuje.
                  - remember: windfalls-shielded
                  - gain: {any: 4, xp: 1}
                failure:
                  - story: windfalls-axe
          - id: truth
            label: {en: "Tell all of it, wrist first", pl: "Opowiedz wszystko, zaczynając od nadgarstka"}
            do:
              - say:
                  en: >-
                    The law gives her exile, and you the witness's fee. On the wharf she says that
                    it is a relief, actually. You are sick for two days, getting the last of him
                    out.
                  pl: >-
                    Prawo daje jej wygnanie, a tobie dietę świadka. Na przystani dziewczyna mówi, że
                    właściwie jej ulżyło. Chorujesz dwa dni, zanim pozbędziesz się go do reszty.
              - remember: windfalls-exiled
              - gain: {any: 2, xp: 2}
              - contamination: 2

  - id: windfalls-axe
    scene: [orchard, night, matriarch]
    text:
      en: >-
        You say that he slipped, but you say it in his voice, and your hand has made a fist. Col's
        brother gets to his feet. He has noticed a second apple, high up and nearly ripe, and he
        means to eat it himself in the morning. That night the widow knocks at your door and says
        nothing at all. She has brought an axe. Felling a grave is the worst crime that the valley
        knows, the brother is sleeping ten paces from the trunk, and applewood is very hard.
      pl: >-
        Mówisz, że się poślizgnął, ale mówisz to jego głosem, a dłoń sama zaciska ci się w pięść.
        Wstaje brat Cola. Wypatrzył drugie jabłko, wysoko, prawie dojrzałe, i rano zje je osobiście.
        W nocy puka do ciebie wdowa i nie mówi zupełnie nic. Przyniosła siekierę. Ścięcie grobu to
        najcięższa zbrodnia, jaką zna dolina, brat śpi dziesięć kroków od pnia, a jabłoń to bardzo
        twarde drewno.
    do:
      - test: blades
        difficulty: 2
        success:
          - say:
              en: >-
                Three strokes. In the morning forty neighbours swear to a freak wind. Mother and
                daughter burn him in the kitchen stove, and it is the first time that he has kept
                them warm.
              pl: >-
                Trzy uderzenia. Rano czterdzieścioro sąsiadów przysięga, że przeszła wichura. Matka
                z córką palą nim w kuchni i jest to pierwszy raz, kiedy daje im trochę ciepła.
          - remember: windfalls-shielded
          - gain: {xp: 2}
        failure:
          - say:
              en: >-
                The axe sticks, and the brother wakes. He has the family fists. While he is busy
                with you, the daughter climbs the tree and feeds her father to a pig.
              pl: >-
                Siekiera więźnie, brat się budzi. Pięści ma rodzinne. Kiedy zajmuje się tobą, córka
                wchodzi na drzewo, zrywa jabłko i karmi ojcem świnię.
          - remember: windfalls-shielded
          - wounds: 3

  - id: windfalls-stranger
    scene: [orchard, day, wasps]
    text:
      en: >-
        The tide left him one winter morning, in a smuggler's boots, with a key round his neck.
        Nobody came for him, so they planted him down by the fence, where the nettles are and he can
        hear the water.

        No one has ever tasted him, or learned what the key is for. Wasps nested there the first
        summer, and in twelve years of eating nothing else they have grown as big as sparrows, and
        secretive. They post lookouts. They keep a false door.

        The orchard-keeper lends you the key, for a half share, and comes no further than the shed.
        You wade out through the wet grass. The humming stops.
      pl: >-
        Odpływ zostawił go pewnego zimowego ranka, w przemytniczych butach, z kluczem na szyi. Nikt
        się po niego nie zgłosił, więc posadzono go pod płotem, w pokrzywach, skąd słychać wodę.

        Nikt go jeszcze nie skosztował i nikt nie wie, do czego ten klucz. Pierwszego lata
        zagnieździły się tam osy, a że od dwunastu lat nie jedzą nic innego, zrobiły się wielkie jak
        wróble i skryte. Wystawiają czujki. Mają fałszywe wejście.

        Sadownik pożycza ci klucz za połowę łupu i nie idzie dalej niż do szopy. Brniesz przez mokrą
        trawę. Brzęczenie milknie.
    do:
      - when: {deed: windfalls-song}
        then:
          - say:
              en: >-
                The beekeeper's tune comes out of you unasked. Half of the swarm settles on the
                fence to listen, with the look of hard men hearing a song that their mother sang.
              pl: >-
                Melodia pszczelarza sama wyrywa ci się z gardła. Pół roju przysiada na płocie
                i słucha z miną zbirów, którym ktoś zanucił kołysankę z dzieciństwa.
        otherwise:
          - say:
              en: >-
                You improvise something long and alarming out of your kit and go for the nest first.
                It is the false one, but you do get several of the lookouts.
              pl: >-
                Klecisz ze swojego sprzętu coś długiego i groźnego, po czym zaczynasz od gniazda. To
                atrapa, ale przy okazji obrywa kilka czujek.
      - fight:
          type: beast
          figure: wasps
          health: 4
          attack: melee
          dice: [white, white, white, white]
          abilities:
            - {bonus: enemy-health, by: -2, when: {deed: windfalls-song}}
          rewards: {xp: 1}
          defeated:
            - say:
                en: >-
                  He tastes of salt and bad decisions. Your feet take you to a boat shed, and your
                  hand to the third plank. You give the orchard-keeper what you find yourself
                  describing as half.
                pl: >-
                  Smakuje solą i złymi decyzjami. Nogi same niosą cię do hangaru na łodzie, ręka
                  sama sięga pod trzecią deskę. Sadownik dostaje coś, co gładko nazywasz połową.
            - remember: windfalls-smuggler
            - gain: {ammo: 2}
            - draw-gear: 1
              working: true
              aquatic: true
          survives:
            - say:
                en: >-
                  You reach the river just ahead of most of them. When you come up for air, six
                  wasps are flying the key away, low, along the hedge, where they will not be seen.
                pl: >-
                  Dopadasz rzeki tuż przed większością z nich. Kiedy wynurzasz się po oddech, sześć
                  os odlatuje z kluczem, nisko, wzdłuż żywopłotu, żeby nikt ich nie widział.
        name: {en: The Smuggler's Wasps, pl: Osy przemytnika}
        icon: wasp-sting
