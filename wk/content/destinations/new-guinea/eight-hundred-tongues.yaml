destination-card:
  - id: eight-hundred-tongues
    destination: new-guinea
    name: {en: Eight Hundred Tongues, pl: Osiemset języków}
    icon: conversation
    scene: [jungle, dawn, gulls]
    description:
      en: >-
        There were eight hundred languages here before the fires emptied the valleys, and the
        cockatoos had been listening, and taught their chicks, so that now the whole wet shining
        forest talks, all day, in the voices of the dead, and sooner or later everyone hears one
        that they know, and puts down what they are carrying, and walks in.
      pl: >-
        Było tu osiemset języków, zanim pożary wyludniły doliny, a kakadu słuchały i nauczyły
        pisklęta, więc teraz cały mokry, lśniący las gada, od rana do nocy, głosami umarłych, i
        prędzej czy później każdy słyszy taki, który zna, i odkłada, co akurat niesie, i wchodzi
        między drzewa.
    glance: eight-hundred-tongues-glance
    choices:
      - id: widow
        label: {en: Help the last speaker find her husband, pl: Pomóż staruszce odszukać męża}
        story: eight-hundred-tongues-widow
      - id: catchers
        label: {en: Visit the bird-catchers' camp, pl: Odwiedź obóz ptaszników}
        story: eight-hundred-tongues-catchers
      - id: surgery
        label:
          en: Follow the flock that talks like a hospital
          pl: "Idź za stadem, które mówi jak szpital"
        story: eight-hundred-tongues-surgery

deed:
  - id: eight-hundred-tongues-answered
    name: {en: you answered the forest, pl: las zna twój głos}
    scope: knight
  - id: eight-hundred-tongues-oweri
    name: {en: you heard Naomi quarrel in Oweri, pl: znasz z kłótni Naomi parę słów w oweri}
    afterword:
      en: >-
        Oweri has six thousand speakers now, nearly all with feathers. The matter of the canoe is
        still open.
      pl: >-
        Językiem oweri mówi dziś sześć tysięcy osób, prawie wszystkie pierzaste. Sprawa czółna
        pozostaje otwarta.
  - id: eight-hundred-tongues-uncaged
    name: {en: you let Sweeney's birds go, pl: ptaki Sweeneya są przez ciebie na wolności}
    afterword:
      en: >-
        Joyce finishes the dictionary at eighty-one. You are in it, as a verb that means to cut
        something you were told to leave alone.
      pl: >-
        Joyce kończy słownik, mając osiemdziesiąt jeden lat. Jesteś w nim czasownikiem, który
        znaczy: przeciąć coś, czego kazano nie ruszać.
  - id: eight-hundred-tongues-pupil
    name:
      en: you operated under Dr Sogo's birds
      pl: masz za sobą operację pod okiem ptaków doktor Sogo
    afterword:
      en: >-
        The flock at the mission has a new voice in it. It says "Is that supposed to do that?", and
        is very useful to students.
      pl: >-
        W stadzie z misji słychać nowy głos. Pyta: „Czy to tak powinno?” i bardzo pomaga studentom.

special:
  - id: koki
    number: 35
    name: {en: Koki the Interpreter, pl: Tłumacz Koki}
    icon: parrot-head
    abilities:
      - dice: [green]
        when: {skill: negotiation}
      - on: fight-start
        when: {enemy: human}
        may: true
        limit: game
        do:
          - say:
              en: >-
                Koki looks them over and calls them in to tea, in the voice of somebody's mother.
                They are still standing there when you reach the horizon.
              pl: >-
                Koki mierzy ich wzrokiem i woła na kolację głosem czyjejś matki. Kiedy znikasz za
                horyzontem, wciąż stoją w tym samym miejscu.
          - escape
    flavour:
      en: >-
        Speaks sixty languages and improves on you in all of them.
      pl: >-
        Zna sześćdziesiąt języków i w każdym mówi to, co ty, tylko lepiej.

story:
  - id: eight-hundred-tongues-glance
    scene: [village, dawn, official]
    text:
      en: >-
        It comes out over the water like the noise of a city, haggling and hymns and a football
        match and somebody being told to wipe their feet, and there is nothing there but trees,
        steaming, and on the landing the schoolmaster Elias Tamate is pressing beeswax into your
        hand and shouting that whatever you hear you must not answer, he has lost nine pupils that
        way, and the wax is already soft, you have it halfway to your ear, when a little way up the
        path a voice that cannot be here, that you saw buried, calls you by the name you had when
        you were small.
      pl: >-
        Niesie się po wodzie jak gwar miasta, targi i psalmy, i mecz, i ktoś komuś każe wytrzeć
        nogi, a tam są tylko drzewa, parujące, i na przystani nauczyciel Elias Tamate wciska ci w
        dłoń wosk i krzyczy, że cokolwiek usłyszysz, nie wolno odpowiadać, stracił tak dziewięcioro
        uczniów, i wosk jest już miękki, już go niesiesz do ucha, kiedy kawałek dalej, na ścieżce,
        głos, którego nie może tu być, bo dawno leży w ziemi, woła cię tak, jak wołano na ciebie w
        dzieciństwie.
    do:
      - choose:
          - id: answer
            label: {en: Answer, pl: Odpowiedz}
            do:
              - say:
                  en: >-
                    You run a long way, through thorns, saying things that you had been meaning to
                    say. It is a bird, and the word means "yam". It listens to all of it very
                    carefully.
                  pl: >-
                    Biegniesz długo, przez ciernie, i mówisz wszystko, co od dawna było do
                    powiedzenia. To ptak, a słowo znaczy „pochrzyn”. Wysłuchuje cię bardzo uważnie.
              - wounds: 2
              - gain: {xp: 1}
              - remember: eight-hundred-tongues-answered
          - id: wax
            label: {en: Put the wax in, pl: Zatkaj uszy}
            do:
              - say:
                  en: >-
                    The voice goes out like a lamp. In the blessed quiet you also miss a good deal
                    of shouting about the handbrake.
                  pl: >-
                    Głos gaśnie jak lampa. W błogiej ciszy umyka ci również sporo krzyków na temat
                    hamulca ręcznego.
              - damage: 1

  - id: eight-hundred-tongues-widow
    scene: [matriarch]
    text:
      en: >-
        Naomi Aru is the last person alive who speaks Oweri, her husband was the other, and his
        cockatoo flew off the day that he was buried, so that for nine years she has had nobody to
        be sarcastic to, and now hunters have heard it up on the burnt ridge, complaining about its
        knees, and she is too old for the climb and has already got on your back, hot and light as a
        bundle of kindling, saying through Elias that it is not her husband, she is not a fool, but
        it has all the same opinions, and it is a whole day to the ridge, uphill, in the steam, and
        every dripping tree on the way leans down with something to say.
      pl: >-
        Naomi Aru jest ostatnią osobą, która mówi w języku oweri, przedostatnią był jej mąż, a jego
        kakadu odleciało w dniu pogrzebu, więc od dziewięciu lat nie ma komu dogryzać, i oto myśliwi
        słyszeli ptaka na spalonej grani, jak narzekał na kolana, a ona jest za stara na taką
        wspinaczkę i już siedzi ci na plecach, gorąca i lekka jak wiązka chrustu, i przekazuje przez
        Eliasa, że to nie jej mąż, głupia nie jest, ale poglądy ma te same, a do grani jest cały
        dzień, pod górę, w parze, i każde ociekające drzewo po drodze nachyla się, żeby coś
        powiedzieć.
    do:
      - when: {deed: eight-hundred-tongues-answered}
        then:
          - say:
              en: >-
                You have been fooled by this forest once already, and it has done you good, like
                measles. The voices slide off you.
              pl: >-
                Ten las już raz cię nabrał i wyszło ci to na zdrowie, jak odra. Głosy spływają po
                tobie.
          - story: eight-hundred-tongues-ridge
        otherwise:
          - test: survival
            difficulty: 2
            success:
              - story: eight-hundred-tongues-ridge
            failure:
              - say:
                  en: >-
                    You follow a helpful voice saying "this way" for two days. Naomi gets down and
                    walks home. Later you pass a bird that has learned a new Oweri word, and it is
                    about you.
                  pl: >-
                    Przez dwa dni idziesz za uczynnym głosem, który powtarza „tędy”. Naomi zsiada
                    i wraca pieszo. Później mijasz ptaka, który zna już nowe słowo w oweri. Dotyczy
                    ciebie.
              - gain: {xp: 1}
              - lost

  - id: eight-hundred-tongues-ridge
    scene: [new-guinea, dusk, matriarch]
    text:
      en: >-
        He is on a black stump, bald and furious. Naomi climbs down, straightens her skirt and says
        four syllables. The bird says eleven. She gasps, and is off, and they go at it until the sun
        is low, an argument that evidently began before you were born and concerns a canoe. Around
        them sit his children and grandchildren, forty or so, joining in. She has not been the last
        speaker for years. When it is time to go she says that she will stop here, where there is
        some conversation. One young bird has been watching your mouth.
      pl: >-
        Siedzi na czarnym pniaku, łysy i wściekły. Naomi zsiada, poprawia spódnicę i mówi cztery
        sylaby. Ptak odpowiada jedenastoma. Ją aż zatyka, po czym rusza do natarcia i kłócą się do
        zachodu słońca; spór zaczął się wyraźnie przed twoim urodzeniem i dotyczy czółna. Dokoła
        siedzą jego dzieci i wnuki, ze czterdzieści sztuk, i wtrącają swoje. Od lat nie była
        ostatnia. Kiedy pora wracać, oznajmia, że zostaje tutaj, gdzie jest z kim porozmawiać. Jeden
        młody ptak od dłuższej chwili patrzy ci na usta.
    do:
      - choose:
          - id: bird
            label: {en: Hold out your arm, pl: Wyciągnij rękę}
            do:
              - say:
                  en: >-
                    He walks up it, bites your ear to the gristle and wishes you good evening in
                    your own accent, with the mistakes taken out.
                  pl: >-
                    Wchodzi po niej, przegryza ci ucho do chrząstki i życzy dobrego wieczoru z twoim
                    własnym akcentem, tyle że bez błędów.
              - remember: eight-hundred-tongues-oweri
              - take-special: koki
              - wounds: 1
              - gain: {xp: 1}
          - id: hut
            label: {en: Stay and build her a hut, pl: Zostań i postaw jej chatę}
            do:
              - say:
                  en: >-
                    Forty-one voices tell you that the roof is wrong. She gives you the key of her
                    house in the village: take whatever is useful, and send up the teapot.
                  pl: >-
                    Czterdzieści jeden głosów informuje cię, że dach jest krzywo. Naomi daje ci
                    klucz do domu we wsi: bierz, co się przyda, tylko podeślij czajnik.
              - remember: eight-hundred-tongues-oweri
              - gain: {any: 4, xp: 2}
              - end-turn

  - id: eight-hundred-tongues-catchers
    scene: [gunman, crates]
    text:
      en: >-
        You smell the clearing before you see it, droppings and hot wire, cage upon cage under wet
        sacking, because a Darwin man called Sweeney sells birds to the bereaved and keeps each one
        in the dark until it will say "I forgive you", and they are all saying it, softly, hundreds
        of them, and beside you in the ferns Elias's pupil Joyce, who is twelve and was told to wait
        at the school, has counted nineteen languages that exist nowhere else and stopped, because
        that one was her grandfather's, and there are three guards with shotguns, and the whole
        weight of it hangs from one rattan cable as thick as a wrist, and she whispers that she
        could cry at them while you cut, she is very good.
      pl: >-
        Polanę czuć, zanim ją widać, odchody i rozgrzany drut, klatka na klatce pod mokrymi workami,
        bo niejaki Sweeney z Darwin sprzedaje ptaki żałobnikom i trzyma każdego po ciemku, aż się
        nauczy mówić „wybaczam ci”, i wszystkie to mówią, cichutko, setkami, a obok ciebie w
        paprociach Joyce, uczennica Eliasa, która ma dwanaście lat i miała czekać w szkole,
        doliczyła się dziewiętnastu języków, jakich nie ma nigdzie indziej, i urwała, bo tym
        ostatnim mówił jej dziadek, a strażników jest trzech, ze strzelbami, i cały ten ciężar wisi
        na jednej rattanowej linie, grubej jak nadgarstek, i Joyce szepcze, że może im popłakać, a
        ty tnij, jest w tym bardzo dobra.
    do:
      - choose:
          - id: buy
            label: {en: Buy her grandfather's language, pl: Wykup język jej dziadka}
            cost: {value: 2}
            do:
              - say:
                  en: >-
                    It is a small, moulting bird that knows mostly fishing terms. Joyce carries it
                    home inside her shirt, repeating after it. Behind you, the other eighteen
                    forgive you.
                  pl: >-
                    To mały, wyliniały ptak, który zna głównie terminy wędkarskie. Joyce niesie go
                    za pazuchą i powtarza za nim słówka. Pozostałych osiemnaście wybacza ci zza
                    pleców.
              - gain: {meds: 1, xp: 3}
          - id: cut
            label: {en: "Let her cry, and cut the cable", pl: "Niech płacze, a ty tnij linę"}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: >-
                        The cages burst like eggs. Six hundred birds go for Sweeney, forgiving him
                        at the tops of their voices, and he runs into the sea. Joyce has already
                        found his strongbox.
                      pl: >-
                        Klatki pękają jak jajka. Sześćset ptaków rzuca się na Sweeneya, wybaczając
                        mu na całe gardło, aż ten wbiega do morza. Joyce zdążyła już znaleźć jego
                        kasetkę.
                  - remember: eight-hundred-tongues-uncaged
                  - gain: {ammo: 2, any: 2, xp: 2}
                failure:
                  - say:
                      en: >-
                        You are halfway through when the nearest bird begins, with great accuracy,
                        to do the sound of someone sawing a cable.
                      pl: >-
                        Jesteś w połowie, kiedy najbliższy ptak zaczyna z wielką wiernością
                        naśladować odgłos piłowania liny.
                  - fight:
                      type: human
                      figure: gunman
                      health: 5
                      attack: ranged
                      dice: [green, green, white]
                      rewards: {ammo: 2, xp: 2}
                      defeated:
                        - say:
                            en: >-
                              A stray shot finishes the cable. For years afterwards this part of the
                              forest will do the whole fight, on request, with your part rather
                              shriller than you recall.
                            pl: >-
                              Zabłąkany śrut dokańcza linę. Jeszcze przez lata ta część lasu będzie
                              na życzenie odgrywać całą walkę, z twoją partią nieco piskliwszą, niż
                              pamiętasz.
                        - remember: eight-hundred-tongues-uncaged
                      survives:
                        - say:
                            en: >-
                              You drop your pack and run. Sweeney sails that night, one cage short;
                              Joyce has something under her shirt that is muttering about bait.
                            pl: >-
                              Rzucasz plecak i uciekasz. Sweeney odpływa tej samej nocy, bez jednej
                              klatki; Joyce ma za pazuchą coś, co mamrocze o przynętach.
                        - lose: {any: 1}
                    name: {en: Sweeney's Men, pl: Ludzie Sweeneya}
                    icon: bird-cage
      - say:
          en: >-
            One bird came from Australia with Sweeney. It calls a school register, in a tired
            woman's voice, and keeps repeating the last name.
          pl: >-
            Jeden ptak przypłynął ze Sweeneyem z Australii. Zmęczonym kobiecym głosem czyta listę
            obecności i w kółko powtarza ostatnie nazwisko.
      - hear: rumour-roll-call

  - id: eight-hundred-tongues-surgery
    scene: [ruins, day, medic]
    text:
      en: >-
        "Clamp," says the tree, "suction," and you follow it in under the vines to what was a
        mission hospital, where the flock has by heart the whole working life of Dr Imelda Sogo, who
        talked to her students, and Benjamin the orderly, who has had no other teacher, does not
        even look round, only says to wash, because there is a hunter on the table with a boar's
        tusk broken off in his side and the flies have found him and the blood is coming through the
        boards, and all the rafters are telling you what to do, but not in order, one is on the
        appendix, one is doing a hip, and a very old one, right over your head, keeps saying, "No,
        no, no, like this."
      pl: >-
        „Zacisk” – mówi drzewo – „ssak”, i wchodzisz za tym głosem pod pnącza, do dawnego szpitala
        misyjnego, gdzie stado zna na pamięć całą praktykę doktor Imeldy Sogo, która przy pracy
        mówiła do studentów, a sanitariusz Benjamin, który innego nauczyciela nie miał, nawet się
        nie ogląda, każe tylko myć ręce, bo na stole leży myśliwy z ułamaną szablą dzika w boku i
        muchy już go znalazły, i krew przecieka przez deski, a wszystkie krokwie mówią ci, co robić,
        tyle że nie po kolei, jeden ptak jest przy wyrostku, drugi robi biodro, a trzeci, bardzo
        stary, tuż nad twoją głową, powtarza: „Nie, nie, nie, o tak”.
    do:
      - test: aid
        difficulty: 2
        success:
          - say:
              en: >-
                You pick out the one voice that is talking about ribs, and do as she says. As you
                tie off, the old bird says, "Good. You'll do," and Benjamin stares. He has never
                heard that one.
              pl: >-
                Wyławiasz jedyny głos, który mówi o żebrach, i robisz, co każe. Kiedy wiążesz
                ostatni szew, stary ptak odzywa się: „Dobrze. Będą z ciebie ludzie”. Benjamin
                otwiera usta. Tego jeszcze nigdy nie słyszał.
          - remember: eight-hundred-tongues-pupil
          - gain: {meds: 3, xp: 2}
          - cure: 1
        failure:
          - say:
              en: >-
                You are some way into the hip before Benjamin stops you. The tusk is out, but the
                whole flock has begun calling for blood, two units, quickly.
              pl: >-
                Jesteś już dość daleko w biodrze, kiedy Benjamin łapie cię za rękę. Szabla wyjęta,
                ale całe stado woła o krew, dwie jednostki, szybko.
          - choose:
              - id: blood
                label: {en: Roll up your sleeve, pl: Podwiń rękaw}
                cost: {wounds: 3}
                do:
                  - say:
                      en: >-
                        The tube is a pawpaw stalk. The hunter wakes, learns whose blood he has, and
                        informs you that you are now related and he will be wanting to borrow the
                        truck.
                      pl: >-
                        Za rurkę służy łodyga papai. Myśliwy budzi się, dowiaduje, czyją ma krew,
                        i oświadcza, że jesteście teraz rodziną, więc będzie pożyczał wóz.
                  - remember: eight-hundred-tongues-pupil
                  - gain: {ammo: 2, xp: 2}
              - id: stores
                label: {en: Leave it to Benjamin, pl: Zostaw to Benjaminowi}
                do:
                  - say:
                      en: >-
                        He saves the man, with your supplies and his own arm. From the rafters comes
                        a sigh, sixty years old and perfectly preserved.
                      pl: >-
                        Ratuje go, zużywając twoje zapasy i własną żyłę. Spod krokwi dobiega
                        westchnienie sprzed sześćdziesięciu lat, zachowane w idealnym stanie.
                  - lose: {any: 1}
