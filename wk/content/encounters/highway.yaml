encounter:
  - id: highway-non-stop
    name: {en: Non-Stop, pl: Bez zatrzymania}
    icon: truck
    scene: [highway, road-train]
    when: {terrain: highway}
    text:
      en: >-
        A road train comes up behind you at twenty kilometres an hour, with washing strung between
        the trailers. The starter motor died eleven years ago, so the Papadakis family have not
        dared to stop since. They take on diesel by bucket. A boy climbs down the bull bar and
        asks, through your window, whether you know anything about babies. His sister is having
        one in trailer three, it is coming feet first, and in half an hour they reach the
        corrugations.
      pl: >-
        Dogania cię pociąg drogowy: dwadzieścia na godzinę, między naczepami pranie. Rozrusznik
        padł jedenaście lat temu i od tamtej pory Papadakisowie boją się stanąć. Ropę tankują w
        biegu, wiadrami. Po orurowaniu schodzi chłopiec i pyta przez twoje okno, czy znasz się na
        dzieciach. Jego siostra właśnie rodzi w trzeciej naczepie, dziecko pcha się nóżkami do
        przodu, a za pół godziny zaczynają się wyboje.
    do:
      - choose:
          - id: deliver
            label: {en: Jump across and roll up your sleeves, pl: Przeskocz i zakasz rękawy}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: A girl. Under "place of birth" they put a stretch of nine kilometres.
                      pl: Dziewczynka. W rubryce „miejsce urodzenia” wpisują dziewięciokilometrowy odcinek.
                  - gain: {fuel: 2, xp: 1}
                failure:
                  - say:
                      en: The grandmother moves you aside and does it herself. Aside, in trailer three, is the road.
                      pl: Babka odsuwa cię na bok i sama odbiera poród. Z boku trzeciej naczepy jest już tylko szosa.
                  - wounds: 3
          - id: leads
            label: {en: Promise that you can start them again, pl: "Obiecaj, że odpalisz ich z kabli"}
            when: {carries: [jump-leads, toolbox]}
            do:
              - say:
                  en: They stop. The baby arrives in perfect quiet, and the other children all fall over.
                  pl: Stają. Maleństwo rodzi się w zupełnej ciszy, a reszta dzieci przewraca się z braku wprawy.
              - gain: {fuel: 3}
          - id: ahead
            label: {en: Drive ahead and flatten the bumps, pl: Jedź przodem i ubijaj wyboje}
            do:
              - say:
                  en: Your springs take the worst of it. Towards evening someone lowers a bucket of diesel with a ribbon on it.
                  pl: Najgorsze biorą na siebie twoje resory. Pod wieczór ktoś spuszcza ci wiadro ropy z kokardką.
              - damage: 1
              - gain: {fuel: 1}
              - rumour: 1

  - id: highway-pub
    name: {en: The Railway Hotel, pl: Hotel Kolejowy}
    icon: beer-stein
    scene: [highway, crowd, hut]
    when: {terrain: highway}
    text:
      en: >-
        Both lanes are taken up by a two-storey pub. It is on rollers, and forty men are hauling
        it east. When the town's bore failed, the regulars discussed finding another pub, and
        decided that this was less trouble. They make about a mile a week, being allowed inside at
        five. Now the cellar has caught on a cattle grid. Bev, the licensee, leans over the
        veranda to say that there is a drink in it for you, and that you can't come in wearing
        those boots.
      pl: >-
        Oba pasy zajmuje piętrowa knajpa. Stoi na balach, a czterdziestu chłopa ciągnie ją na
        wschód. Kiedy w miasteczku wyschła studnia, stali bywalcy rozważyli zmianę lokalu i
        uznali, że tak będzie prościej. Robią ze dwa kilometry na tydzień, bo od piątej wolno im
        wejść do środka. Teraz piwnica zahaczyła o przejazd kolejowy. Szefowa, Bev, woła z
        werandy, że za pomoc stawia kolejkę i że w takich butach cię nie wpuści.
    do:
      - choose:
          - id: tow
            label: {en: Hitch on and pull, pl: Podczep się i pociągnij}
            when: {vehicle: heavy}
            do:
              - say:
                  en: The pub gains a fortnight in ten minutes. The darts match is not interrupted.
                  pl: Knajpa nadrabia dwa tygodnie w dziesięć minut. Nikt nie przerywa gry w rzutki.
              - gain: {water: 2, ammo: 1}
          - id: haul
            label: {en: Take a place on the rope, pl: Stań przy linie}
            cost: {wounds: 2}
            do:
              - say:
                  en: It comes free, and so does something in your back. Bev lets you go through the lost property.
                  pl: Piwnica puszcza, twój krzyż także. Bev pozwala ci pogrzebać w rzeczach znalezionych.
              - draw-gear: 1
              - gain: {water: 1}
          - id: shout
            label: {en: Stand the house a round, pl: Postaw wszystkim}
            cost: {value: 1}
            do:
              - say:
                  en: Each of the forty insists on buying one back. You wake next day on the pool table, much restored, in the same place.
                  pl: Każdy z czterdziestu musi się zrewanżować. Budzisz się nazajutrz na stole bilardowym, w świetnej formie i w tym samym miejscu.
              - heal: 4
              - rumour: 1
              - end-turn
          - id: round
            label: {en: Go round by the ditch, pl: Objedź rowem}
            do:
              - say:
                  en: The ditch is where they have been putting the empties.
                  pl: Do rowu wyrzucają puste butelki.
              - damage: 1

  - id: highway-fruit-fly
    name: {en: Anything to Declare, pl: Coś do oclenia}
    icon: orange
    scene: [highway, exterminator, roadblock]
    when: {terrain: highway}
    text:
      en: >-
        At the old state border there is a boom gate, a bin and an inspector with a flamethrower.
        No fruit may pass. The man ahead of you in the queue strolls back and, without looking at
        you, sets a boot on your passenger seat. A lemon tree is growing in it. It is the last
        one, he murmurs; his village has scurvy, and they always search him. You notice two
        things. One of the leaves is covered in tiny eggs, and beyond the gate someone has an acre
        of tomatoes.
      pl: >-
        Na dawnej granicy stanów jest szlaban, kubeł i inspektorka z miotaczem ognia. Owoców
        przewozić nie wolno. Człowiek, który stoi przed tobą w kolejce, podchodzi spacerkiem i,
        patrząc gdzie indziej, stawia ci na siedzeniu but. W bucie rośnie drzewko cytrynowe.
        Ostatnie, szepcze. W jego wsi panuje szkorbut, a jego zawsze rewidują. Zauważasz dwie
        rzeczy: jeden liść jest cały w drobnych jajeczkach, a za szlabanem ktoś ma pół hektara
        pomidorów.
    do:
      - choose:
          - id: smuggle
            label: {en: Put your hat over it, pl: Nakryj drzewko kapeluszem}
            do:
              - say:
                  en: He pays you round the next bend, in tears. Something small flies off towards the tomatoes, and something larger has hatched in your stores.
                  pl: Płaci za zakrętem, ze łzami w oczach. Coś małego odlatuje w stronę pomidorów. Coś większego wylęga się w twoich zapasach.
              - gain: {ammo: 3}
              - contamination: 2
          - id: dip
            label: {en: Wash every leaf in disinfectant, pl: Odkaź je listek po listku}
            cost: {meds: 1}
            do:
              - say:
                  en: The inspector has watched the whole thing in your mirror. She rules that it is, at present, a stick.
                  pl: Inspektorka widzi wszystko w twoim lusterku. Orzeka, że na razie jest to patyk.
              - gain: {xp: 1, water: 1}
          - id: declare
            label: {en: Declare it, pl: Zgłoś drzewko}
            do:
              - say:
                  en: For a moment the whole road smells wonderful. You collect the reward. The man collects his boot, and later finds your tyres.
                  pl: Przez chwilę cała szosa pięknie pachnie. Ty odbierasz nagrodę, on but. Później odnajduje jeszcze twoje opony.
              - gain: {fuel: 2}
              - damage: 2

  - id: highway-pothole
    name: {en: Best in Show, pl: Medalistka}
    icon: hole
    scene: [highway, drover]
    when: {terrain: highway}
    text:
      en: >-
        A man in a good hat flags you down just short of the finest pothole you have ever seen. He
        bred her himself, from a crack. He waters her edges, keeps the sand out with a brush, and
        lives on whatever falls off the people who hit her: she took two axles and a piano last
        quarter. But she is off her food. There is a motorhome lodged in her throat, and he is too
        old to go down. He would go halves on anything that you could cut loose.
      pl: >-
        Człowiek w porządnym kapeluszu zatrzymuje cię tuż przed najdorodniejszą dziurą w jezdni,
        jaką zna ten kontynent. Sam ją wyhodował, od małego pęknięcia. Podlewa jej brzegi, wymiata
        piasek i żyje z tego, co odpada przejezdnym: w zeszłym kwartale dała dwie osie i pianino.
        Ostatnio jednak straciła apetyt. Stanął jej w gardle kamper, a gospodarz jest za stary,
        żeby tam schodzić. Co odetniesz, tym podzieli się po połowie.
    do:
      - choose:
          - id: descend
            label: {en: Climb down and dismantle it, pl: Zejdź i rozbierz kampera}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: Six bolts, and she swallows. Your half includes most of a suspension.
                      pl: Sześć śrub i przełyka. Na twoją połowę przypada prawie całe zawieszenie.
                  - repair: 2
                  - gain: {gear: 1}
                failure:
                  - say:
                      en: You undo the tank of the chemical toilet, from below.
                      pl: Odkręcasz zbiornik toalety chemicznej. Od spodu.
                  - contamination: 2
          - id: jump
            label: {en: Bet him that you can jump her, pl: "Załóż się, że ją przeskoczysz"}
            when: {vehicle: light, unless: {vehicle: wreck}}
            cost: {fuel: 1}
            do:
              - say:
                  en: You clear her by a hand. He pays up, and goes to tell her that it was nobody's fault.
                  pl: Przelatujesz z zapasem na dłoń. Wypłaca wygraną i idzie jej tłumaczyć, że to niczyja wina.
              - gain: {any: 2, xp: 1}
          - id: edge
            label: {en: Creep past on the shoulder, pl: Przemknij poboczem}
            do:
              - say:
                  en: She has had a litter.
                  pl: Na poboczu ma młode.
              - damage: 1

  - id: highway-drive-in
    name: {en: The Drive-In, pl: Kino samochodowe}
    icon: film-projector
    scene: [scrapyard, night, crowd]
    when: {terrain: highway}
    text:
      en: >-
        Two hundred wrecks face a screen beside the highway, and a family lives in each. They have
        one film, all but the last reel. Every night the nurse runs along the platform, the man in
        the hat turns round, and the screen goes white. There are two schools of thought, with a
        trench between them. It is said that some opal miners in the desert have the ending. The
        projectionist, who is wearing a helmet, asks loudly whether you happen to have seen it.
      pl: >-
        Przy autostradzie dwieście wraków stoi przodem do ekranu, a w każdym mieszka rodzina. Mają
        jeden film, bez ostatniej rolki. Co wieczór pielęgniarka biegnie po peronie, mężczyzna w
        kapeluszu się odwraca i ekran robi się biały. Istnieją dwie szkoły interpretacji,
        przedzielone okopem. Podobno zakończenie mają jacyś kopacze opali na pustyni.
        Kinooperator, który pracuje w hełmie, pyta na cały głos, czy przypadkiem nie wiesz, co
        było dalej.
    do:
      - choose:
          - id: tell
            label: {en: Tell them about the goose, pl: Opowiedz im o gęsi}
            when: {deed: desert-last-reel-watched}
            do:
              - say:
                  en: Both schools were wrong. They sit on the edge of the trench together, saying "of course, the goose", and hand in their arms to you.
                  pl: Obie szkoły się myliły. Siedzą razem na skraju okopu, powtarzają „no jasne, gęś” i zdają ci broń.
              - gain: {ammo: 2, xp: 1}
              - {draw-gear: 1, working: true}
          - id: invent
            label: {en: "Watch it, and make up an ending", pl: Obejrzyj i zmyśl zakończenie}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: You give him a twin, so that both sides can be right. The hat goes round.
                      pl: Dorabiasz mu brata bliźniaka, żeby obie strony miały rację. Widownia robi zrzutkę.
                  - gain: {any: 3}
                failure:
                  - say:
                      en: You say that it was all a dream.
                      pl: Mówisz, że to wszystko był sen.
                  - wounds: 2
                  - damage: 1
              - remember: highway-drive-in-watched
          - id: watch
            label: {en: "Say no, and park at the back", pl: Zaprzecz i stań w ostatnim rzędzie}
            do:
              - say:
                  en: It is rather good. You lie awake all night, wondering what was in the basket.
                  pl: Całkiem niezły. Do rana nie śpisz i myślisz, co było w tym koszyku.
              - heal: 1
              - remember: highway-drive-in-watched
              - end-turn

  - id: highway-double
    name: {en: Appearing Tonight, pl: "Tylko dziś, na żywo"}
    icon: duality-mask
    scene: [roadhouse, dusk, raider]
    when: {terrain: highway}
    text:
      en: >-
        A poster at the truck stop says that you are appearing here tonight. You go round the back
        and find a stranger in a copy of your coat, gluing on your scar. The act has been touring
        for two years: you shoot a bottle off a child, tell the one about the crocodile and borrow
        money. The stranger looks you over, says that you have the walk wrong, and warns you that
        there is no room on this highway for two. Out front, the crowd has begun to stamp.
      pl: >-
        Afisz na parkingu dla ciężarówek głosi, że dziś wieczorem tu występujesz. Na zapleczu ktoś
        w kopii twojej kurtki przykleja sobie twoją bliznę. Objeżdża z tym numerem kraj od dwóch
        lat: zestrzeliwujesz butelkę z głowy dziecka, opowiadasz o krokodylu i pożyczasz
        pieniądze. Sobowtór mierzy cię wzrokiem, stwierdza, że źle robisz chód, i ostrzega, że na
        tej trasie nie ma miejsca dla konkurencji. Publiczność zaczyna już tupać.
    do:
      - choose:
          - id: contest
            label: {en: "Let the crowd judge, without the child", pl: "Niech oceni widownia, ale bez dziecka"}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: Five bottles out of five. You are voted the more convincing, narrowly, and keep the takings.
                      pl: Pięć butelek na pięć. Niewielką większością głosów zostajesz sobą i zgarniasz utarg.
                  - gain: {any: 3}
                failure:
                  - say:
                      en: You come third. A man from the audience had a go as well. You are fined for impersonation.
                      pl: Zajmujesz trzecie miejsce, bo zgłosił się jeszcze pan z widowni. Płacisz grzywnę za podszywanie się.
                  - lose: {any: 2}
          - id: fight
            label: {en: Settle it in the dressing room, pl: Załatw to w garderobie}
            do:
              - say:
                  en: The stranger has studied all your moves, and improved some.
                  pl: Sobowtór zna wszystkie twoje ciosy. Kilka poprawił.
              - fight:
                  type: human
                  figure: raider
                  health: 3
                  attack: melee
                  dice: [green, green, white]
                  rewards: {gear: 1, xp: 1}
                  survives: [lose: {any: 1}]
                name: {en: "You, but Taller", pl: "Ty, tylko lepiej"}
                icon: domino-mask
          - id: slip
            label: {en: Slip away, pl: Wymknij się}
            do:
              - say:
                  en: The next person you meet says that you owe her for last spring.
                  pl: Pierwsza napotkana osoba przypomina ci o długu z zeszłej wiosny.
              - lose: {any: 1}

deed:
  - id: highway-drive-in-watched
    name: {en: you have seen how the film begins, pl: znasz początek filmu}
    scope: knight
