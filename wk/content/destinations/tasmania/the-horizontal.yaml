destination-card:
  - id: the-horizontal
    destination: tasmania
    name: {en: The Horizontal, pl: Las poziomy}
    icon: vines
    scene: [tasmania, rain, hut]
    description:
      en: >-
        It is a small tree, with a small green flower. It grows until its own weight lays it down,
        and its branches stand up and do the same. It has been doing this over Launceston, quietly,
        in the rain, for fifty years. The people moved up as it rose. They sleep on moss now, above
        the rooms where their grandparents slept, and they do not stamp.
      pl: >-
        To nieduże drzewo o drobnych zielonych kwiatach. Rośnie, aż położy je własny ciężar, a wtedy
        gałęzie wstają i robią to samo. Robi tak nad Launceston od pięćdziesięciu lat, po cichu,
        w deszczu. Ludzie przenosili się coraz wyżej. Śpią teraz na mchu, nad pokojami, w których
        spali ich dziadkowie, i nie tupią.
    glance: the-horizontal-glance
    choices:
      - id: clock
        label: {en: Find out who winds the clock, pl: "Sprawdź, kto nakręca zegar"}
        story: the-horizontal-clock
        when: {either: [{deed: the-horizontal-hole}, {carries: [rope, hammock, net]}]}
      - id: gang
        label: {en: Join the cutting gang, pl: Przystań do rębaczy}
        story: the-horizontal-gang
      - id: gorge
        label: {en: Go crayfishing in the Gorge, pl: Wybierz się do wąwozu na raki}
        story: the-horizontal-gorge

deed:
  - id: the-horizontal-hole
    name: {en: there is a hole down to the streets, pl: w podłodze zieje dziura aż do ulic}
    scope: place

  - id: the-horizontal-alcott
    name: {en: you sat with Miss Alcott, pl: znasz pannę Alcott}
    afterword:
      en: >-
        Wherever you are, you wake on Sundays at the hour when a clock is being wound under the
        moss.
      pl: >-
        Gdziekolwiek jesteś, w niedziele budzisz się o tej porze, o której pod mchem ktoś nakręca
        zegar.

  - id: the-horizontal-cutter
    name: {en: Bev's family counts you as one of the gang, pl: rodzina Bev zalicza cię do swoich}
    afterword:
      en: >-
        The shaft that you cut is kept open. At noon the sun goes all the way down it, and Bev has
        planted beans on the forecourt.
      pl: >-
        Twój szyb nie zarósł. W południe słońce sięga aż na dno, a Bev sadzi fasolę między
        dystrybutorami.

  - id: the-horizontal-jumped
    name: {en: you let the tree fall on Lachie, pl: przez ciebie drzewo przygniotło Lachiego}
    afterword:
      en: >-
        Lachie never walks on the moss again. You have got into the habit of counting to sixty, and
        it is never very long.
      pl: >-
        Lachie już nigdy nie chodzi po mchu. Tobie zostaje nawyk liczenia do sześćdziesięciu. Za
        każdym razem to wcale nie tak długo.

  - id: the-horizontal-watch
    name: {en: you have a watch from the Alderman's pool, pl: masz zegarek z toni Radnego}
    afterword:
      en: >-
        The sisters let the chairlift rust at last. They go down to the Gorge some evenings, and put
        their feet in.
      pl: >-
        Siostry pozwalają wreszcie wyciągowi zardzewieć. Czasem wieczorem schodzą do wąwozu i moczą
        nogi.

story:
  - id: the-horizontal-glance
    scene: [drover, hut]
    text:
      en: >-
        Mist, and then moss, level as a lake. A goat is tied to the tip of a steeple. You step off
        the ladder and the ground gives a little, like something breathing.

        Far below your boots, a town clock strikes eleven.
      pl: >-
        Mgła, a potem mech, równy jak jezioro. Do czubka kościelnej wieży ktoś uwiązał kozę.
        Schodzisz z drabiny, a grunt lekko się ugina, jakby oddychał.

        Głęboko pod twoimi butami miejski zegar bije jedenastą.
    do:
      - test: survival
        difficulty: 2
        success:
          - say:
              en: >-
                You walk where the sundews grow, for they like something solid under them. A woman
                who has been watching from her door kneels, wrings a handful of moss into a cup, and
                holds it out.
              pl: >-
                Idziesz tamtędy, gdzie rośnie rosiczka, bo ona lubi mieć pod sobą coś twardego.
                Kobieta, która patrzyła z progu, klęka, wyżyma garść mchu do kubka i podaje ci go.
          - gain: {water: 2}
        failure:
          - say:
              en: >-
                The brightest green is the thinnest. You fall slowly, from branch to wet branch, and
                come to rest on the roof of a bus. Faces gather round the hole above. An old man
                asks, softly, if you can see Charles Street.
              pl: >-
                Najjaśniejsza zieleń jest najcieńsza. Spadasz powoli, z jednej mokrej gałęzi na
                drugą, aż na dach autobusu. W górze, wokół dziury, zbierają się twarze. Jakiś
                starzec pyta cicho, czy widać stamtąd Charles Street.
          - remember: the-horizontal-hole
          - wounds: 2

  - id: the-horizontal-clock
    scene: [ruins, night, matriarch]
    text:
      en: >-
        The rain takes three days to get down here, and arrives one drop at a time. Cars wait at the
        lights with white roots through their windows. Overhead, where the branches have closed,
        hang glow-worms beyond counting.

        An old woman is sitting on the post office steps with her coat buttoned, looking up at them.
        She has given them constellations. That is the Kettle, she says, and that is Father.

        Her name is Miss Alcott. She was nineteen, and on the parcels counter, when the wireless
        told everyone to stay where they were until further notice. The others went up to see, one
        by one, and left her their keys. She has aired their shops. On Sundays she climbs ninety
        steps and winds the clock, so that they will know the time when they come back, but lately
        she has had to rest on every landing.

        "It has been a very long night," she says, and moves her handbag so that you can sit. "Is
        there any news?"
      pl: >-
        Deszcz schodzi tu trzy dni i dociera po jednej kropli. Auta czekają na światłach,
        przerośnięte białymi korzeniami. W górze, gdzie zamknęły się gałęzie, wiszą świetliki, nie
        do zliczenia.

        Na schodach poczty siedzi staruszka w zapiętym płaszczu i patrzy na nie. Poukładała je
        w gwiazdozbiory. Tamto to Czajnik, mówi, a to Tatuś.

        Nazywa się panna Alcott. Miała dziewiętnaście lat i siedziała w okienku z paczkami, kiedy
        radio kazało wszystkim zostać na miejscu aż do odwołania. Inni po kolei wychodzili na górę,
        tylko zobaczyć, i zostawiali jej klucze. Wietrzy im sklepy. W niedziele wspina się po
        dziewięćdziesięciu stopniach i nakręca zegar, żeby po powrocie wiedzieli, która godzina, ale
        ostatnio musi odpoczywać na każdym półpiętrze.

        „Bardzo długa ta noc” – mówi i przesuwa torebkę, żeby zrobić ci miejsce. „Czy są jakieś
        wiadomości?”
    do:
      - choose:
          - id: morning
            label: {en: Tell her that it is morning, pl: "Powiedz jej, że już rano"}
            do:
              - test: negotiation
                difficulty: 3
                success:
                  - say:
                      en: >-
                        She weighs no more than the coat. At the top she stands a long while with
                        the drizzle on her eyelids. Then she gives you the keys, and asks you to let
                        the authorities know that she has left her post.
                      pl: >-
                        Waży tyle co jej płaszcz. Na górze długo stoi z mżawką na powiekach. Potem
                        oddaje ci klucze i prosi, żeby zawiadomić władze, że opuściła stanowisko.
                  - remember: the-horizontal-alcott
                  - gain: {xp: 1}
                  - draw-gear: 2
                    working: true
                failure:
                  - say:
                      en: >-
                        "It's kind of you," she says, "but I think it has to be official." She takes
                        the lamp indoors. You try to steer by the Kettle, and it has crawled.
                      pl: >-
                        „To miło z twojej strony” – mówi – „ale to chyba musi przyjść urzędowo”.
                        Zabiera lampę do środka. Próbujesz iść według Czajnika, ale zdążył się
                        rozpełznąć.
                  - remember: the-horizontal-alcott
                  - lost
          - id: winder
            label: {en: Leave her the night and see to the clock, pl: Zostaw jej tę noc i zajmij się zegarem}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        A bicycle, some chain, and the clock can be wound from a chair. She unlocks
                        the chemist's for you, and leaves a note on the counter to say what has been
                        borrowed.
                      pl: >-
                        Rower, kawałek łańcucha i zegar da się nakręcać z krzesła. Otwiera dla
                        ciebie aptekę i zostawia na ladzie karteczkę ze spisem tego, co pożyczono.
                  - gain: {meds: 2}
                  - draw-gear: 1
                    working: true
                failure:
                  - say:
                      en: >-
                        The clock stops. You hear feet halt, all across the roof of the world. It
                        takes a piece of your own kit and most of a fingernail to start it again,
                        and she holds the lamp, and says that it was due a rest.
                      pl: >-
                        Zegar staje. Słychać, jak na całym dachu świata zamierają kroki. Żeby
                        ruszył, poświęcasz kawałek własnego sprzętu i prawie cały paznokieć, a ona
                        trzyma lampę i mówi, że należał mu się odpoczynek.
                  - break-gear: 1
                  - wounds: 1
              - remember: the-horizontal-alcott

  - id: the-horizontal-gang
    scene: [forest, rain, mechanic]
    text:
      en: >-
        All winter Bev's family has been cutting down towards the petrol station where her mother
        worked. Each trunk is bent under all the others, and remembers being straight. One is left.
        Bev lays your palm on the wet bark until you feel which way it wants to go. Then she gives
        you the billhook, and everybody stops talking.
      pl: >-
        Całą zimę rodzina Bev przerąbuje się w dół, ku stacji benzynowej, na której pracowała jej
        matka. Każdy pień ugina się pod wszystkimi innymi i pamięta, że był prosty. Został jeden.
        Bev przykłada ci dłoń do mokrej kory, aż poczujesz, w którą stronę go ciągnie. Potem podaje
        ci tasak i wszyscy milkną.
    do:
      - test: blades
        difficulty: 2
        success:
          - say:
              en: >-
                It goes past your cheek with a sigh. Leaves come down for a long time, on four pumps
                and a cardigan over the back of a chair. Bev tells you to fill up. She will be along
                in a minute.
              pl: >-
                Z westchnieniem mija twój policzek. Liście długo opadają na cztery dystrybutory
                i sweter przewieszony przez oparcie krzesła. Bev każe ci tankować. Ona zaraz
                przyjdzie.
          - gain: {fuel: 4, xp: 1}
          - remember: the-horizontal-hole
          - remember: the-horizontal-cutter
        failure:
          - story: the-horizontal-creak

  - id: the-horizontal-creak
    scene: [forest, storm, child]
    text:
      en: >-
        The blade sticks. The whole forest leans on it, and you lean back.

        Below you Bev's nephew Lachie is caught by the leg. He is being very good. "A minute," she
        whispers. "He only needs a minute."
      pl: >-
        Ostrze więźnie. Napiera na nie cały las, a z drugiej strony ty.

        Pod tobą tkwi Lachie, siostrzeniec Bev, przytrzaśnięty za nogę. Jest bardzo dzielny.
        „Minuta” – szepcze Bev. „Trzeba mu tylko minuty”.
    do:
      - choose:
          - id: hold
            label: {en: Hold on, pl: Trzymaj}
            do:
              - say:
                  en: >-
                    You count the drips from one leaf. At fifty he is free; at fifty-two the tree
                    has you. You wake in Bev's own bed, with sassafras tea going cold and the boy
                    asleep against the door.
                  pl: >-
                    Liczysz krople spadające z jednego liścia. Przy pięćdziesiątej chłopak jest
                    wolny, przy pięćdziesiątej drugiej drzewo dosięga ciebie. Budzisz się w łóżku
                    Bev. Stygnie napar z sasafrasu, a mały śpi oparty o drzwi.
              - gain: {fuel: 2, xp: 1}
              - remember: the-horizontal-hole
              - remember: the-horizontal-cutter
              - wounds: 4
          - id: jump
            label: {en: Jump clear, pl: Odskocz}
            do:
              - say:
                  en: >-
                    It is not a loud sound. They carry him up on a door, to wait for the Melbourne
                    boat. You leave something for the fare on Bev's step, and by morning the moss
                    has started on it.
                  pl: >-
                    To nie jest głośny dźwięk. Wynoszą go na drzwiach, żeby czekał na statek do
                    Melbourne. Zostawiasz na progu Bev coś na bilet. Rano zaczyna to już porastać
                    mchem.
              - remember: the-horizontal-hole
              - remember: the-horizontal-jumped
              - lose: {any: 1}

  - id: the-horizontal-gorge
    scene: [gorge, rain, fisher, fisher]
    text:
      en: >-
        Only at the Gorge is there still a strip of sky, and the river goes under it, brown with
        button grass. Two sisters keep the old chairlift greased. Their father went down in it after
        a crayfish when they were six and eight, and his hat came up.

        They call the crayfish the Alderman. They speak of him without heat, as of a neighbour with
        whom there was once some trouble about a fence. He does not come for meat any more. He comes
        for somebody sitting still, with their feet in the water, towards evening.
      pl: >-
        Tylko nad wąwozem został pasek nieba, a pod nim płynie rzeka, brunatna od torfowisk. Dwie
        siostry smarują stary wyciąg krzesełkowy. Miały sześć i osiem lat, kiedy ojciec zjechał nim
        po raka. Wypłynął kapelusz.

        Raka nazywają Radnym. Mówią o nim bez złości, jak o sąsiedzie, z którym poszło kiedyś
        o płot. Na mięso już nie bierze. Przychodzi do kogoś, kto pod wieczór siedzi bez ruchu
        z nogami w wodzie.
    do:
      - choose:
          - id: dive
            label: {en: Go in after him, pl: Zejdź po niego pod wodę}
            do:
              - story: the-horizontal-alderman
          - id: chair
            label: {en: Sit in the chair and dangle, pl: Usiądź i machaj nogami}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        The frogs stop. You lift your feet, and he closes on the chair, and leaves
                        the claw behind. Round it is a stranger's wristwatch, engraved in Adelaide.
                        The sisters cook the meat with pepperberry and line the shell for you.
                      pl: >-
                        Żaby milkną. Podnosisz nogi, a on chwyta krzesełko i zostawia w nim
                        szczypce. Tkwi na nich czyjś zegarek, grawerowany w Adelaide. Siostry gotują
                        mięso z górskim pieprzem, a skorupę wyściełają dla ciebie.
                  - remember: the-horizontal-watch
                  - take-gear: crab-helmet
                  - heal: 2
                failure:
                  - say:
                      en: >-
                        A platypus goes by. The light turns the colour of honey, and you think of
                        nothing at all, for the first time in years. You hardly feel the chair go
                        under.
                      pl: >-
                        Przepływa dziobak. Światło robi się miodowe, a ty pierwszy raz od lat nie
                        myślisz o niczym. Prawie nie czujesz, kiedy krzesełko idzie pod wodę.
                  - story: the-horizontal-alderman

  - id: the-horizontal-alderman
    scene: [underwater, crab]
    aquatic: true
    text:
      en: >-
        Brown, then red, then dark. On the bottom, boots stand in pairs, and beside each pair lies a
        watch. A feeler comes over your shoulder and goes slowly across your face, to learn whose
        child you are.
      pl: >-
        Brąz, potem czerwień, potem ciemność. Na dnie stoją parami buty, a przy każdej parze leży
        zegarek. Znad ramienia wysuwa się czułek i powoli wodzi ci po twarzy, żeby poznać, czyim
        jesteś dzieckiem.
    do:
      - fight:
          type: beast
          figure: crab
          health: 3
          attack: melee
          dice: [red, white]
          rewards: {gear: 2, xp: 2}
          defeated:
            - say:
                en: >-
                  The sisters lay everything out on the grass and find their father's boots. They
                  are so much smaller than either remembered. One watch is nobody's from here; it
                  has an Adelaide maker, and they ask you to take it home.
                pl: >-
                  Siostry rozkładają wszystko na trawie i znajdują buty ojca. Są o wiele mniejsze,
                  niż pamiętały. Jeden zegarek nie należy do nikogo stąd. Zrobiono go w Adelaide,
                  więc proszą, żeby odwieźć go do domu.
            - remember: the-horizontal-watch
            - heal: 2
          survives:
            - say:
                en: >-
                  He holds you a while, and you are not who he was expecting. You rise through the
                  cold with your fists full of silt and other people's things. One of them, made in
                  Adelaide, begins to tick.
                pl: >-
                  Trzyma cię chwilę, ale nie na ciebie czekał. Wypływasz przez chłód z garściami
                  pełnymi mułu i cudzych rzeczy. Jedna z nich, zrobiona w Adelaide, zaczyna tykać.
            - remember: the-horizontal-watch
            - draw-gear: 1
        name: {en: The Alderman, pl: Radny}
        icon: crab-claw
        aquatic: true
