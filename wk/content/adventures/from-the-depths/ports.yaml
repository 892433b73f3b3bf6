# What the kraken does to each port, with a boom and without.
story:
  - id: depths-falls-melbourne
    scene: [melbourne, storm, tentacle, tentacle]
    text:
      en: >-
        It comes up the bay at walking pace and starts at one end of the docks. By dark the cranes
        are lying in a row, the ships are on the racecourse and the river has been put back where it
        was on some older map. Ivy Lum stays at her key until the floor goes, sending a description,
        and is taken off the roof still tapping on a rescuer's helmet. Nance's yard is swept
        perfectly clean. She had the sense to be out, and the tools are in the truck.
      pl: >-
        Wpływa do zatoki spacerowym tempem i zaczyna od jednego końca doków. O zmroku dźwigi leżą
        rządkiem, statki stoją na torze wyścigowym, a rzeka płynie tam, gdzie na jakiejś starszej
        mapie. Ivy Lum nadaje opis zdarzeń, dopóki ma podłogę, i zdjęta z dachu stuka dalej w kask
        ratownika. Po stoczni Nance zostaje zamieciony plac. Sama rozsądnie wyszła, a narzędzia ma w
        ciężarówce.
    do: [advance: depths-wrecked]
  - id: depths-holds-melbourne
    scene: [melbourne, dawn, crowd]
    text:
      en: >-
        Melbourne's boom is made of trams, coupled nose to tail from one side of the heads to the
        other. The kraken lifts the first, and finds that it comes with sixty more. It tries from
        the other end. It spends the night getting thoroughly wound up in the number 96, with every
        bell ringing, and at dawn tears loose and leaves a good deal of skin behind. Two conductors
        report to the tug, saying that they have put larger passengers off than that.
      pl: >-
        Zapora w Melbourne składa się z tramwajów spiętych jeden za drugim przez całe wejście do
        zatoki. Kraken podnosi pierwszy i odkrywa, że w komplecie jest jeszcze sześćdziesiąt.
        Próbuje z drugiego końca. Przez noc gruntownie zaplątuje się w linię 96, przy wtórze
        wszystkich dzwonków, a o świcie wyrywa się, zostawiając sporo skóry. Na holownik zgłasza się
        dwóch konduktorów. Mówią, że wysadzali już większych pasażerów.
    do: [advance: depths-wounds]
  - id: depths-falls-adelaide
    scene: [adelaide, storm, tentacle, tentacle]
    text:
      en: >-
        Adelaide sends out a deputation in a launch, to explain that there has been some mistake and
        that this was never a convict town. The kraken sets the launch on top of the grain silo,
        where the deputation has an excellent view. It draws the wharf piles one by one, like a
        dentist. The city rings every bell it has, and for a moment the thing stops with its arms in
        the air, listening hard, as if that had very nearly meant something. Then it goes on.
      pl: >-
        Adelaide wysyła motorówką delegację, by wyjaśnić, że zaszła pomyłka i że tutaj nigdy nie
        było zesłańców. Kraken odstawia motorówkę na szczyt elewatora, skąd delegacja ma znakomity
        widok. Pale nabrzeża wyrywa po jednym, jak dentysta. Miasto bije we wszystkie dzwony i stwór
        na chwilę zastyga z uniesionymi ramionami, nasłuchując, jakby to prawie coś znaczyło. Potem
        wraca do pracy.
    do: [advance: depths-wrecked]
  - id: depths-holds-adelaide
    scene: [adelaide, crowd, barrels]
    text:
      en: >-
        The boom across the Port River has been hung with wine barrels, to float it, and nobody
        could bear to empty them first. The kraken crushes about two hundred. For an hour it
        continues to work, with growing warmth and inaccuracy; then it embraces a channel marker, is
        sick, and goes out on the ebb sideways. The vintage is a total loss, and is spoken of as the
        finest ever. Two cellar hands, with nothing left to guard, ask if your ship has room.
      pl: >-
        Zaporę na Port River podwieszono na beczkach z winem, żeby pływała, i nikt nie miał serca
        ich najpierw opróżnić. Kraken miażdży około dwustu. Przez godzinę pracuje dalej, coraz
        serdeczniej i coraz mniej celnie; potem ściska stawę, wymiotuje i bokiem odpływa z odpływem.
        Rocznik przepadł w całości i uchodzi za najlepszy w dziejach. Dwóch piwnicznych, którzy nie
        mają już czego pilnować, pyta o miejsce na statku.
    do: [advance: depths-wounds]
  - id: depths-falls-sydney
    scene: [sydney, storm, tentacle, tentacle]
    text:
      en: >-
        People pay for seats on the north shore. The kraken clears the ferry wharves before lunch,
        then turns its attention to the Bridge, which it unbolts. It is some time over the Opera
        House, lifting each shell and looking underneath for the animal. When it leaves, the finest
        harbour in the world is just as it was found, with nothing in it anywhere. An agent is
        already walking along the new waterline, telling the homeless how much their view has
        improved.
      pl: >-
        Na północnym brzegu sprzedają miejsca siedzące. Kraken uprząta przystanie promowe przed
        obiadem, po czym zajmuje się mostem, który rozkręca. Dłużej schodzi mu z Operą: podnosi
        każdą muszlę i szuka pod nią mieszkańca. Kiedy odpływa, najpiękniejsza zatoka świata wygląda
        tak, jak ją kiedyś zastano, i nic w niej nie ma. Nową linią brzegu idzie już pośrednik i
        tłumaczy bezdomnym, jak bardzo poprawił im się widok.
    do: [advance: depths-wrecked]
  - id: depths-holds-sydney
    scene: [sydney, dawn, crowd]
    text:
      en: >-
        The kraken meets your chain between the Heads, and behind the chain, drawn up in line
        abreast with their engines running, nine green and yellow ferries. They have been ramming
        wharves all their working lives and need no instruction. It takes the Manly boat full in the
        mantle, twice, the second time on the return trip. When it has gone, the union votes to
        regard the afternoon as a picket. Two of the members are seconded to you, on double time.
      pl: >-
        U wejścia do zatoki kraken trafia na twój łańcuch, a za łańcuchem na dziewięć
        zielono-żółtych promów w szyku czołowym, z silnikami na chodzie. Całe życie taranowały
        przystanie i nie trzeba ich niczego uczyć. Prom do Manly trafia go prosto w płaszcz, dwa
        razy, bo także w kursie powrotnym. Po wszystkim związek uchwala, że to była pikieta. Dwoje
        członków zostaje oddelegowanych do ciebie, za podwójną stawkę.
    do: [advance: depths-wounds]
  - id: depths-falls-cairns
    scene: [cairns, storm, tentacle, tentacle]
    text:
      en: >-
        Cairns has had cyclones, and knows the drill: fill the bath, tie down the roof, go and sit
        in the hills. From there the town watches the kraken roll up the esplanade like a carpet. It
        puts the trawlers in the cane fields, each the right way up. A crocodile that disputes the
        marina with it is found next day in a water tower, unhurt and thoughtful. The last message
        out reads NO CASUALTIES. NO HARBOUR. PLEASE STOP SENDING BOATS.
      pl: >-
        Cairns przeżyło niejeden cyklon i zna procedurę: napełnić wannę, przywiązać dach, pójść
        posiedzieć w górach. Stamtąd miasto patrzy, jak kraken zwija promenadę niczym dywan.
        Trawlery odstawia w trzcinę cukrową, każdy stępką w dół. Krokodyl, który nie chciał mu
        ustąpić mariny, znajduje się nazajutrz w wieży ciśnień, cały i zamyślony. Ostatnia depesza
        brzmi: OFIAR BRAK. PORTU BRAK. PROSIMY NIE PRZYSYŁAĆ ŁODZI.
    do: [advance: depths-wrecked]
  - id: depths-holds-cairns
    scene: [cairns, islander, dog]
    text:
      en: >-
        The rangers have strung your chain across the inlet just where the mud is deepest, and then
        spent a week herding box jellyfish up against it. The kraken takes hold with six arms at
        once. It has no voice, but every dog in the north sits up. It goes out over the reef in a
        series of splashes, shaking itself, and the town stands on the pier and offers it vinegar.
        Two prawn fishers who saw it run would like to see that again.
      pl: >-
        Strażnicy rozpięli twój łańcuch tam, gdzie muł jest najgłębszy, a potem przez tydzień
        zaganiali pod niego osy morskie. Kraken chwyta sześcioma ramionami naraz. Nie ma głosu, ale
        wszystkie psy na północy podnoszą łby. Ucieka przez rafę długimi susami, otrząsając się, a
        miasto stoi na molo i proponuje mu ocet. Dwoje poławiaczy krewetek, którzy widzieli tę
        ucieczkę, chętnie zobaczy ją jeszcze raz.
    do: [advance: depths-wounds]
  - id: depths-falls-darwin
    scene: [darwin, storm, tentacle, tentacle]
    text:
      en: >-
        Darwin has been flattened four times and keeps the plans handy. Even so, it has never been
        done so neatly. The kraken comes in on a seven-metre tide, takes up the wharf, and spends a
        long while on the beach where the cable comes ashore, picking the weed off it with the very
        tip of one arm. Drinkers on the pub verandah say that it looked almost tender. Then it
        notices that the verandah is within ten metres of the line, and they have to finish standing
        in the road.
      pl: >-
        Darwin równano z ziemią już cztery razy, więc plany odbudowy leżą pod ręką. Nigdy jednak nie
        zrobiono tego tak schludnie. Kraken wpływa z siedmiometrowym przypływem, zdejmuje nabrzeże i
        długo zostaje na plaży, gdzie kabel wychodzi na ląd, obierając go z wodorostów samym
        koniuszkiem ramienia. Goście z werandy pubu twierdzą, że niemal czule. Potem zauważa, że
        weranda stoi niecałe dziesięć metrów od linii, i muszą dopijać na ulicy.
    do: [advance: depths-wrecked]
  - id: depths-holds-darwin
    scene: [darwin, glare, fisher]
    text:
      en: >-
        The boom only has to hold for six hours, says the Larrakia harbour pilot, Des Fejo, who has
        told you exactly where to put it. He is right to the minute. The kraken is still picking at
        the shackles when the tide goes out from under it, a mile and a half, and leaves it on the
        mud in the noonday sun with the sandflies. It gets off that night, smaller and peeling. Des
        sends you two apprentices, with a tide table each.
      pl: >-
        Zapora musi wytrzymać tylko sześć godzin, mówi Des Fejo, pilot portowy z ludu Larrakia,
        który wskazał dokładnie, gdzie ją założyć. Nie myli się ani o minutę. Kraken wciąż dłubie
        przy szeklach, gdy morze cofa się spod niego o dwa kilometry i zostawia go na mule, w
        południowym słońcu, z meszkami. Schodzi z mielizny nocą, mniejszy i złuszczony. Des przysyła
        ci dwoje praktykantów, każde z własną tabelą pływów.
    do: [advance: depths-wounds]
  - id: depths-falls-perth
    scene: [perth, storm, tentacle, tentacle]
    text:
      en: >-
        The Republic declares war at nine. By a quarter past, the kraken has lifted the Fremantle
        breakwater out of the sea, stone by stone, and is sorting it by colour. It posts the
        container cranes through the roof of the old prison. The government withdraws to a vineyard
        and issues a statement that the west has never needed a port, that the east is behind this,
        and that if anyone over there has blankets, they might be accepted. It is sent collect.
      pl: >-
        Republika wypowiada wojnę o dziewiątej. Kwadrans później kraken ma już wyjęty z morza cały
        falochron we Fremantle i sortuje głazy według koloru. Suwnice wsuwa przez dach do starego
        więzienia. Rząd wycofuje się do winnicy i oświadcza, że zachód nigdy nie potrzebował portu,
        że stoi za tym wschód i że gdyby ktoś tam miał koce, mogłyby zostać przyjęte. Depesza idzie
        na koszt odbiorcy.
    do: [advance: depths-wrecked]
  - id: depths-holds-perth
    scene: [perth, day, vehicle-prime-mover]
    text:
      en: >-
        Perth has made fast each end of your chain to a mining truck the size of a church. When the
        kraken takes up the slack, both drivers let in the clutch. The contest lasts until three in
        the afternoon and moves the south mole eleven metres. Then something parts, under water,
        with a noise like a boot coming out of mud. The Republic strikes a medal, the first in its
        history, and sends the two drivers east to wear it in turns aboard your ship.
      pl: >-
        Perth przywiązało oba końce twojego łańcucha do kopalnianych wywrotek wielkości kościoła.
        Gdy kraken wybiera luz, obaj kierowcy puszczają sprzęgło. Zawody trwają do trzeciej po
        południu i przesuwają południowe molo o jedenaście metrów. Potem pod wodą coś się urywa z
        odgłosem buta wyciąganego z błota. Republika bije pierwszy w swych dziejach medal i wysyła
        obu kierowców na twój statek, żeby nosili go na zmianę.
    do: [advance: depths-wounds]
