destination-card:
  - id: walking-fire
    destination: new-guinea
    name: {en: The Walking Fire, pl: Wędrowny ogień}
    icon: wildfires
    scene: [new-guinea]
    description:
      en: >-
        You smell it two days out, sweet, like burnt sugar and wet dog, the one fire that has been
        walking round this island since the Scourge, nineteen days to the lap, with the forest
        coming up behind it in eighteen, so fast that you can hear it, and between the two, in the
        strip of warm ash that is all the world they have, a town on sledges, hauling.
      pl: >-
        Czuć go na dwa dni przed lądem, słodki jak palony cukier i mokry pies, ten jeden pożar,
        który od Dopustu obchodzi wyspę dookoła, dziewiętnaście dni na okrążenie, a za nim w
        osiemnaście wstaje las, tak prędko, że go słychać, a między jednym i drugim, na pasie
        ciepłego popiołu, który jest całym ich światem, ludzie ciągną na płozach miasteczko.
    glance: walking-fire-glance
    choices:
      - id: clinic
        label: {en: Go back for the clinic, pl: Wróć po przychodnię}
        story: walking-fire-clinic
      - id: ash
        label:
          en: Follow the ash-runners into old Lae
          pl: Pobiegnij z popielarzami do dawnego Lae
        story: walking-fire-ash
      - id: front
        label: {en: Find out who walks ahead of the fire, pl: "Sprawdź, kto idzie przed ogniem"}
        story: walking-fire-front
        when:
          either:
            - {deed: walking-fire-timetable}
            - {carries: [lighter, flare-gun, spyglass]}

deed:
  - id: walking-fire-timetable
    name: {en: the fire's timetable is known, pl: rozkład jazdy ognia jest znany}
    scope: place
  - id: walking-fire-godparent
    name:
      en: you saw a child born ahead of the fire
      pl: dziecko urodzone tuż przed ogniem żyje dzięki tobie
    afterword:
      en: >-
        The girl from the fig tree walks at seven months. Every nineteen days, as the town passes
        the harbour, she leaves a yam on the jetty for you.
      pl: >-
        Dziewczynka z figowca zaczyna chodzić w siódmym miesiącu życia. Co dziewiętnaście dni, gdy
        miasteczko mija port, zostawia dla ciebie na molu pochrzyn.
  - id: walking-fire-seeded
    name: {en: you carried seeds out of old Lae, pl: wieziesz nasiona z dawnego Lae}
    afterword:
      en: >-
        Wherever you camped that year there is now a ring of very green trees. Drovers water their
        stock there, and do not stay the night.
      pl: >-
        Wszędzie, gdzie tamtego roku stał twój obóz, rośnie dziś krąg bardzo zielonych drzew.
        Poganiacze poją tam bydło, ale na noc nie zostają.
  - id: walking-fire-tended
    name: {en: Gari taught you to lead a fire, pl: Gari nauczył cię prowadzić ogień}
    afterword:
      en: >-
        Gari dies in his sleep, of which he has had a good deal. For the rest of your life,
        campfires lean a little towards you.
      pl: >-
        Gari umiera we śnie, którego zdążył jeszcze zażyć do syta. Do końca twoich dni ogniska lekko
        się ku tobie pochylają.

story:
  - id: walking-fire-glance
    scene: [islander]
    text:
      en: >-
        The harbour is burning and the hill is burning and the heat comes over the water and lies
        down on you like a body, and the tar is running out of your seams in long soft strings when
        a woman slides alongside under a wet mat and says that she is Hane Morea, the pilot, and
        that this is only Bubu, Grandmother, who will be gone by four, and you may lie out here with
        your tongue swelling and learn her hours, which is a gift and will be remembered as one, or
        you may go in now, to where a tin trunk is standing all alone on the jetty, beginning to
        glow.
      pl: >-
        Port płonie i wzgórze płonie, i żar idzie po wodzie, i kładzie się na tobie jak cudze ciało,
        i smoła wyłazi ze szpar długimi, miękkimi nitkami, kiedy pod burtę wsuwa się kobieta nakryta
        mokrą matą i mówi, że jest Hane Morea, pilotka, i że to tylko Bubu, Babcia, która do
        czwartej sobie pójdzie, a ty możesz czekać tutaj z puchnącym językiem i uczyć się jej
        godzin, co jest darem i jako dar będzie pamiętane, albo wpłynąć już teraz, tam, gdzie na
        molu stoi samotnie blaszany kufer i zaczyna się żarzyć.
    do:
      - choose:
          - id: now
            label: {en: Go in now, pl: Wpłyń od razu}
            do:
              - say:
                  en: >-
                    The paint slides off the hull like the skin off a peach, and the handle of the
                    trunk takes the skin off you, and you try not to count the bootprints going off
                    the end of the jetty, but there are six pairs.
                  pl: >-
                    Farba zsuwa się z kadłuba jak skórka z brzoskwini, a uchwyt kufra zdejmuje skórę
                    z ciebie, i starasz się nie liczyć śladów butów, które urywają się na końcu
                    mola, ale jest ich sześć par.
              - draw-gear: 1
                working: true
              - breach: 1
              - wounds: 1
          - id: wait
            label: {en: Wait and learn the timetable, pl: Zaczekaj i naucz się rozkładu}
            do:
              - say:
                  en: >-
                    Five hours, and you sweat until you stop sweating, and at two minutes to four
                    the fire gathers its skirts and goes, and when you ask how it can keep such
                    time, even in the rains, Hane looks at the water.
                  pl: >-
                    Pięć godzin, pocisz się, aż nie masz już czym, a za dwie czwarta ogień zbiera
                    spódnice i odchodzi, i kiedy pytasz, skąd u niego taka punktualność, nawet w
                    porze deszczów, Hane patrzy w wodę.
              - lose: {water: 1}
              - remember: walking-fire-timetable

  - id: walking-fire-clinic
    scene: [jungle, fire, medic]
    text:
      en: >-
        They stopped the clinic for one night, one, because a man could not be jolted, and by
        morning the runners had rooted, and that was a lap ago, so that you find it high in the arms
        of a fig with white roots feeling in at the windows and smoke already rolling over the
        ridge, and Sister Agnes Waim leans out, red to the elbows, to shout that the porter's wife
        has started and the child is lying crossways, and either they come down or it comes out, she
        cannot do both, and under her voice and the woman's voice you can hear the tree, tightening.
      pl: >-
        Przychodnię zatrzymali na jedną noc, jedną, bo chorego nie wolno było trząść, a do rana
        płozy puściły korzenie, i było to okrążenie temu, więc znajdujesz ją wysoko w ramionach
        figowca, który maca białymi korzonkami po oknach, a przez grań przewala się już dym, i
        siostra Agnes Waim wychyla się, czerwona po łokcie, i krzyczy, że żona portiera zaczęła, a
        dziecko leży w poprzek, i albo oni zejdą, albo ono wyjdzie, obu rzeczy naraz nie da rady, a
        pod jej głosem i głosem rodzącej słychać drzewo, jak się zaciska.
    do:
      - choose:
          - id: baby
            label: {en: Climb up and wash your hands, pl: Wejdź na górę i umyj ręce}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You find a heel, slick as a fish, and turn it, and then there is a whole
                        furious girl, and everyone is going down the rope through the sparks, and
                        the mother bites off the cord and ties it round your wrist, because now you
                        are owed.
                      pl: >-
                        Znajdujesz piętę, śliską jak ryba, i obracasz, i nagle jest cała wściekła
                        dziewczynka, i wszyscy zjeżdżają po linie przez iskry, a matka odgryza
                        pępowinę i wiąże ci ją na nadgarstku, bo odtąd są ci coś winni.
                  - remember: walking-fire-godparent
                  - gain: {meds: 3, xp: 2}
                failure:
                  - say:
                      en: >-
                        It takes too long, and Sister has to finish it, and all that is left for you
                        to give is your back, so you run behind them with it turned to the fire.
                      pl: >-
                        Trwa to za długo i siostra musi kończyć sama, a ty możesz już dać tylko
                        własne plecy, więc biegniesz na końcu i nadstawiasz je ogniowi.
                  - remember: walking-fire-godparent
                  - wounds: 3
                  - gain: {meds: 1}
          - id: tree
            label: {en: Cut the clinic down and tow it, pl: Zetnij przychodnię i weź ją na hol}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You cut and it heals and you cut, blind with warm milky sap, until it lets
                        go with a groan and the jolt brings the child, and that night Sister goes
                        over every inch of you with a lamp, paying.
                      pl: >-
                        Rąbiesz, a ono się goi, a ty rąbiesz, nic nie widząc od ciepłego mlecznego
                        soku, aż puszcza z jękiem i od wstrząsu rodzi się dziecko, a w nocy siostra
                        z lampą opatruje cię kawałek po kawałku, bo tak spłaca dług.
                  - remember: walking-fire-godparent
                  - cure: 1
                  - heal: 3
                  - gain: {meds: 1, xp: 2}
                failure:
                  - say:
                      en: >-
                        It comes down all at once across your roof, and you drive out of the smoke
                        with the springs screaming, and above you something else starts screaming,
                        very small and new.
                      pl: >-
                        Wali się nagle, prosto na twój dach, i wyjeżdżasz z dymu z wyciem resorów, a
                        nad tobą zaczyna wyć coś jeszcze, bardzo małego i nowego.
                  - damage: 3
                  - gain: {xp: 1}

  - id: walking-fire-ash
    scene: [ruins, fire, elder]
    text:
      en: >-
        For one hour in nineteen days there is a city here, with kerbs and shop signs, all ticking
        with heat, and you go into it at a run on wooden clogs behind old Junior, who says over his
        shoulder that a green haze on the ash is twenty minutes and a tickle at the ankle is ten and
        if you smell flowers you are not to call out, because somebody might come back for you, and
        you pass his brother at the corner of Fourth Street, still upright, a lovely shape, all
        charcoal and orchid roots, and then you are in the hardware shop with your arms full, and
        there is a door marked STOCK, and something tickles.
      pl: >-
        Przez jedną godzinę na dziewiętnaście dni jest tu miasto, z krawężnikami i szyldami, całe
        cykające od żaru, i wbiegasz w nie w drewniakach za starym Juniorem, który rzuca przez
        ramię, że zielony meszek na popiele to dwadzieścia minut, a łaskotanie w kostkę dziesięć, a
        jak poczujesz kwiaty, to masz nie wołać, bo jeszcze ktoś by po ciebie wrócił, i na rogu
        Czwartej mijacie jego brata, który wciąż stoi, piękny kształt, sam węgiel i korzenie
        storczyków, i już jesteś w sklepie żelaznym z pełnymi rękami, i są tam drzwi z napisem
        MAGAZYN, i coś łaskocze.
    do:
      - draw-gear: 1
      - choose:
          - id: cellar
            label: {en: Try the stockroom in the cellar, pl: Zajrzyj do magazynu w piwnicy}
            do:
              - story: walking-fire-cellar
          - id: leave
            label: {en: Leave at the first tickle, pl: "Wyjdź, gdy tylko załaskocze"}
            do:
              - say:
                  en: >-
                    You wade out through it, knee-deep, thigh-deep, tender as lettuce, and Junior
                    feeds you and picks the seeds from your hair one by one, and he gets very nearly
                    all of them.
                  pl: >-
                    Brniesz przez to po kolana, po uda, przez zieleń kruchą jak sałata, a Junior
                    karmi cię i wybiera ci z włosów nasiona, jedno po drugim, i znajduje prawie
                    wszystkie.
              - remember: walking-fire-seeded
              - heal: 1

  - id: walking-fire-cellar
    scene: [warehouse, alarm]
    text:
      en: >-
        It is so cool down here, and so dry, and everything hangs so still on its hook, that you
        stand a moment, only a moment, with your cheek against a shovel.

        The light on the stairs has turned green.

        Frangipani.
      pl: >-
        Jest tu tak chłodno i tak sucho, i wszystko tak spokojnie wisi na haczykach, że przystajesz
        na chwilę, tylko na chwilę, z policzkiem przy łopacie.

        Światło na schodach zrobiło się zielone.

        Pachnie plumerią.
    do:
      - test: survival
        difficulty: 2
        success:
          - say:
              en: >-
                You throw your arms round a bamboo as it comes through the floor and it carries you
                up through the skylight, through wet mouths of blossom, spitting pollen, alive, with
                seeds in every seam.
              pl: >-
                Obejmujesz bambus, który właśnie przebija podłogę, a on wynosi cię świetlikiem,
                przez mokre paszcze kwiatów, i plujesz pyłkiem, i żyjesz, z nasionami w każdym
                szwie.
          - remember: walking-fire-seeded
          - draw-gear: 1
            working: true
          - gain: {xp: 1}
        failure:
          - say:
              en: >-
                The stairs close like a throat, and you dig, for days, towards wherever it is
                softest, and you do not dare to sleep.
              pl: >-
                Schody zaciskają się jak gardło, a ty kopiesz, całymi dniami, tam, gdzie najmiękcej,
                i nie masz odwagi zasnąć.
          - remember: walking-fire-seeded
          - wounds: 1
          - lost

  - id: walking-fire-front
    scene: [new-guinea, rain, elder]
    text:
      en: >-
        Ahead of the flames, where nobody goes, in rain as warm as blood, an old man is shooting
        burning rags into the gas pods that hang from the canopy, one every hundred paces and never
        the purple ones, and without stopping, because he cannot stop, he tells you that he is
        Hane's uncle Gari and that Grandmother died in her second year, just went out one night, and
        the forest ate three villages with the people in their beds, and so he lit her again, and
        has been lighting her ever since, and they thank her and leave out yams for her and he has
        not slept a night through since his hair was black, and then he does stop, and looks at your
        gun, and you both hear the leaves begin to move.
      pl: >-
        Przed płomieniami, gdzie nikt nie chodzi, w deszczu ciepłym jak krew, stary człowiek strzela
        płonącymi szmatami w strąki z gazem zwisające z koron, w jeden co sto kroków i nigdy we
        fioletowy, i nie przystając, bo przystanąć nie może, mówi ci, że jest Gari, wuj Hane, i że
        Babcia umarła w drugim roku, po prostu zgasła którejś nocy, a las zjadł trzy wsie razem z
        ludźmi w posłaniach, więc rozpalił ją znowu i rozpala do dziś, a oni jej dziękują i
        wystawiają dla niej pochrzyny, a on nie przespał nocy, odkąd miał czarne włosy, i wtedy
        jednak przystaje, i patrzy na twoją broń, i słyszycie, jak liście zaczynają się ruszać.
    do:
      - choose:
          - id: shift
            label: {en: Be the fire for one night, pl: Zostań ogniem na jedną noc}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: >-
                        All night it follows at your heel, huge and trusting, breathing on your
                        neck, and you learn what it likes, and Gari sleeps in your cab with his
                        mouth open, and pays in pod oil, weeping with shame at how little it is.
                      pl: >-
                        Całą noc idzie ci przy nodze, ogromny i ufny, dyszy w kark, i uczysz się, co
                        lubi, a Gari śpi w twoim wozie z otwartymi ustami i płaci olejem ze strąków,
                        płacząc ze wstydu, że tak mało.
                  - remember: walking-fire-tended
                  - gain: {fuel: 4, xp: 2}
                failure:
                  - say:
                      en: >-
                        In the dark they are all purple, and the air itself catches, and for a long
                        white moment you are inside her.
                      pl: >-
                        Po ciemku wszystkie są fioletowe, i zajmuje się samo powietrze, i przez
                        długą białą chwilę jesteś u niej w środku.
                  - wounds: 3
                  - gain: {fuel: 1}
          - id: tell
            label: {en: Persuade him to tell the town, pl: "Namów go, żeby powiedział ludziom"}
            do:
              - test: negotiation
                difficulty: 1
                success:
                  - say:
                      en: >-
                        They know, they have always known, who did he think the yams were for, but
                        it was too big a gift to answer and so nobody could speak of it, and now
                        they come up the path in the rain, all of them, with bows, and he teaches
                        you along with the rest.
                      pl: >-
                        Wiedzą, zawsze wiedzieli, a niby dla kogo były te pochrzyny, tylko że dar
                        był za wielki, by go odwzajemnić, więc nie dało się o nim mówić, a teraz idą
                        ścieżką w deszczu, wszyscy, z łukami, i Gari uczy cię razem z nimi.
                  - remember: walking-fire-tended
                  - gain: {any: 2, xp: 1}
                failure:
                  - say:
                      en: >-
                        He says yes, yes, tomorrow, and is gone among the trunks, and you have
                        talked so long that your tyres are alight.
                      pl: >-
                        Mówi, że tak, tak, jutro, i już go nie ma między pniami, a rozmowa trwała
                        tak długo, że palą ci się opony.
                  - damage: 2
