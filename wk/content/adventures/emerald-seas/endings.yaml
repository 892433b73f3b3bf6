ending:
  - id: emerald-rain
    scene: [tasmania, rain, crowd]
    won: true
    name: {en: "Showers, Easing", pl: Przelotne opady}
    text:
      en: >-
        There are hands enough now to build a jetty, and a jetty brings boats for any who were left
        behind. It rains on the day that they finish it, and on the two hundred days after. Nobody
        goes indoors. The children stand about with their mouths open like gutters. There is no golf
        course, no marina and no couple in white laughing at a salad, and Mr Lovegrove goes from hut
        to hut apologising until Aunty Ros hands him a spade. By spring, moss has got into the
        brochure. It is the first time that the colours have been accurate.
      pl: >-
        Rąk wystarcza już na pomost, a do pomostu przypływają łodzie z każdym, kto jeszcze czekał.
        Pada w dniu, w którym go kończą, i przez dwieście następnych. Nikt nie chowa się pod dach.
        Dzieci stoją z otwartymi ustami jak rynny. Nie ma pola golfowego, mariny ani pary w bieli
        śmiejącej się do sałatki, więc pan Lovegrove chodzi od chaty do chaty i przeprasza, aż
        ciotka Ros wręcza mu szpadel. Wiosną folder porasta mchem. Po raz pierwszy kolory się
        zgadzają.
  - id: emerald-manuhiri
    scene: [new-zealand, dawn, crowd]
    won: true
    name: {en: Guests, pl: Goście}
    text:
      en: >-
        They are called on to the marae in the clothes that they crossed in. The speeches last four
        hours, and each must be answered with a song; the only one that all the families know is the
        jingle from the back of the brochure. It is received gravely. Then there is food, and they
        are no longer strangers, and Hinewai sends her own boats for anyone still on the quay. A
        hundred years on, the valley's people will open every great occasion by singing, in slow
        harmony, that conditions apply.
      pl: >-
        Wchodzą na marae w tym, w czym płynęli. Mowy trwają cztery godziny, a po każdej należy się
        pieśń; jedyna, którą znają wszystkie rodziny, to rymowanka z tyłu folderu. Zostaje przyjęta
        z powagą. Potem jest jedzenie i nikt już nie jest obcy, a Hinewai posyła własne łodzie po
        każdego, kto został w porcie. Za sto lat mieszkańcy doliny każdą wielką uroczystość będą
        otwierać, śpiewając wolno, na głosy, że szczegóły w regulaminie.
  - id: emerald-gardens
    scene: [new-guinea, day, crowd]
    won: true
    name: {en: Ground That Answers, pl: "Ziemia, która odpowiada"}
    text:
      en: >-
        Kila's canoes go back for any stragglers, since there are now enough newcomers to be worth
        teaching. The first lesson is when to move the gardens out of the fire's way. The second is
        everything else. People who have spent their lives begging one tomato out of the sand push a
        stick into the mud to mark a boundary, and come back to find it in leaf. Dot cannot get used
        to it. She is seen at dusk, patrolling the edge of the beans with a machete, telling them
        that that's far enough.
      pl: >-
        Czółna Kili wracają po ewentualnych maruderów, bo przybyszów jest już tylu, że warto ich
        uczyć. Lekcja pierwsza: kiedy usunąć ogrody z drogi ognia. Lekcja druga: cała reszta.
        Ludzie, którzy przez całe życie wypraszali u piasku jednego pomidora, wtykają w błoto kij,
        żeby oznaczyć miedzę, a po powrocie zastają go w liściach. Dot nie może się przyzwyczaić. O
        zmierzchu obchodzi z maczetą zagon fasoli i mówi jej, że dalej już nie wolno.
  - id: emerald-evergreen
    scene: [oval, dawn, crowd]
    won: true
    name: {en: Home Ground, pl: Na własnym boisku}
    text:
      en: >-
        The lots are already marked out, in white, and the Castellanos get a penalty area. It never
        needs watering. For a month this is a wonder, and then people begin coming home with their
        pockets full of tea leaves, fish heads and dust. They spread it in a corner and tell nobody.
        In the third year a thistle comes up through the plastic, and the whole town is fetched out
        of bed to see it. Imelda, who is mayor, has it fenced.
      pl: >-
        Działki są już wytyczone, na biało, i Castellanom trafia się pole karne. Podlewać nie trzeba
        nigdy. Przez miesiąc wszyscy się tym zachwycają, a potem zaczynają wracać do domu z
        kieszeniami pełnymi fusów, rybich łbów i kurzu. Rozsypują to w narożniku i nikomu nie mówią.
        W trzecim roku przez plastik przebija się oset i całe miasteczko zrywa się z łóżek, żeby go
        zobaczyć. Imelda, już jako burmistrz, każe go ogrodzić.
  - id: emerald-bells
    scene: [village, dawn, crowd]
    won: true
    name: {en: A Strip a Year, pl: Pas na rok}
    text:
      en: >-
        The first street is one flag wide, and everyone learns to walk in single file, which they
        have had practice at. Each dry season they clear another, alongside Selina's nephews, and
        there are soon marriages to show for it. The empty shell cases are hung in the trees. When
        the trade wind gets up, the whole island rings, each note a thing that did not go off, and
        children who were born there cannot sleep anywhere quiet.
      pl: >-
        Pierwsza ulica ma szerokość jednej chorągiewki i wszyscy chodzą gęsiego, w czym mają wprawę.
        Każdej pory suchej oczyszczają następną, ramię w ramię z siostrzeńcami Seliny, z czego
        wkrótce wynikają wesela. Puste łuski wiesza się na drzewach. Kiedy zrywa się pasat, dzwoni
        cała wyspa, a każdy dźwięk to coś, co nie wybuchło. Urodzone tu dzieci nie potrafią zasnąć
        tam, gdzie jest cicho.
  - id: emerald-as-pictured
    scene: [suburb, dawn, crowd]
    won: true
    name: {en: As Pictured, pl: Jak na zdjęciu}
    text:
      en: >-
        The houses go up in a week, with one small key, and there are eleven screws left over from
        each. Nobody asks what hums behind the fence. On the first Sunday the widow Castellano and
        Mr Lovegrove put on the whitest things that they have, carry a bowl of seaweed down to the
        bay and stand there, feeling foolish, while everyone checks them against the brochure. Then
        one of them starts to laugh. So that is what it was about, the salad.
      pl: >-
        Domy stają w tydzień, skręcone jednym kluczykiem, i z każdego zostaje jedenaście śrubek.
        Nikt nie pyta, co buczy za płotem. W pierwszą niedzielę wdowa Castellano i pan Lovegrove
        wkładają, co mają najbielszego, niosą nad zatokę miskę wodorostów i stoją tam, czując się
        głupio, a reszta porównuje ich z folderem. Potem któreś zaczyna się śmiać. A więc o to
        chodziło z tą sałatką.
  - id: emerald-all-wheels
    scene: [coast, dawn, road-train]
    won: true
    name: {en: Sixty-Two Wheels, pl: Sześćdziesiąt dwa koła}
    text:
      en: >-
        Gloria comes in on the morning tide with weed on her mudflaps and nine exhausted lifesavers
        out in front. Dot has been at the wheel the entire way, indicating. When the tyres touch
        sand she starts the engine, drives up the beach, through the dunes and into grass as high as
        the doors, and there, for the first time since Perth, she puts on the handbrake. Nobody who
        lands has had to leave so much as a saucepan. The town that grows up there is fifty-three
        metres long and one room wide, and will not hear of any other plan.
      pl: >-
        Gloria nadpływa z porannym przypływem, z wodorostami na chlapaczach i dziewięciorgiem
        wykończonych ratowników na przedzie. Dot całą drogę siedziała za kółkiem i wrzucała
        kierunkowskazy. Gdy opony dotykają piasku, odpala silnik, wjeżdża na plażę, za wydmy, w
        trawę po klamki i tam, pierwszy raz od Perth, zaciąga ręczny. Nikt z przybyłych nie musiał
        zostawić nawet rondla. Miasto, które tu wyrasta, ma pięćdziesiąt trzy metry długości i jeden
        pokój szerokości, i o innym planie nie chce słyszeć.
  - id: emerald-deposit
    scene: [vault, lamplight, crowd]
    name: {en: Permanent Establishment, pl: Na stałe w ewidencji}
    text:
      en: >-
        The way in takes six days to weld shut, and everyone watches the strip of daylight to the
        end. It is not a bad life. There are bunks, and tinned peaches, and a film on Fridays. The
        Wardens camp outside for a season and then go away content: it is, after all, a very good
        prison. Somebody paints the brochure on the canteen wall, four metres high. The children
        born down there think that it is a picture of a kind of food, and it is hard to say that
        they are wrong.
      pl: >-
        Zaspawanie wejścia trwa sześć dni i wszyscy do końca patrzą na pasek dnia. Żyje się tu nie
        najgorzej. Są prycze, brzoskwinie w puszkach i film w piątki. Strażnicy koczują pod wejściem
        przez jedną porę, po czym odchodzą zadowoleni: to w końcu bardzo porządne więzienie. Ktoś
        maluje folder na ścianie stołówki, na cztery metry. Dzieci urodzone pod ziemią sądzą, że
        obraz przedstawia jakąś potrawę, i trudno powiedzieć, że się mylą.
  - id: emerald-too-few
    scene: [camp, dawn, matriarch]
    name: {en: Not Enough for a Town, pl: Za mało na miasto}
    text:
      en: >-
        Dot counts heads at breakfast, and then does it again from the other end. It takes a certain
        number to clear ground, dig a drain and have somebody left over to marry, and this is not
        the number. Nobody makes a speech. They divide the flour, the tarpaulins and the spoons, and
        go off by twos and threes to be cousins in other people's towns. Mr Lovegrove tears the
        brochure carefully along its folds, so that each household gets a piece. Yours is mostly
        sky.
      pl: >-
        Dot liczy głowy przy śniadaniu, a potem jeszcze raz, od drugiego końca. Żeby wykarczować
        ziemię, wykopać rów i mieć jeszcze z kim się żenić, potrzeba pewnej liczby ludzi, a to nie
        jest ta liczba. Nikt nie przemawia. Dzielą mąkę, plandeki i łyżki, po czym rozchodzą się
        dwójkami i trójkami, żeby być kuzynami w cudzych miastach. Pan Lovegrove starannie drze
        folder wzdłuż zgięć, po kawałku na rodzinę. Tobie trafia się głównie niebo.
  - id: emerald-handful
    scene: [quay, fog, traveller, child]
    name: {en: A Handful, pl: Garstka}
    text:
      en: >-
        However often you count, there are not enough in the boats to clear a field and see out a
        winter. The skipper puts them ashore where there is work gutting fish. They do all right.
        They keep a room ready, and a list of who it is for, and on still evenings they walk down to
        the water and look the way that they came. Over there, somebody in a line of people breaking
        rocks has straightened up, and is looking back.
      pl: >-
        Ile razy by liczyć, w łodziach jest za mało ludzi, żeby wykarczować pole i przetrwać zimę.
        Szyper wysadza ich tam, gdzie jest robota przy patroszeniu ryb. Jakoś sobie radzą. Trzymają
        wolny pokój i listę tych, dla których jest przeznaczony, a w ciche wieczory schodzą nad wodę
        i patrzą tam, skąd przypłynęli. Po drugiej stronie ktoś w szeregu tłukącym kamienie
        prostuje plecy i też patrzy.
  - id: emerald-season
    scene: [quay, storm, road-train]
    name: {en: Offer Ends, pl: Koniec promocji}
    text:
      en: >-
        The gales come in on the day that the skippers said they would, and every hull on the coast
        is hauled up and turned over. Next year, say those still on this side. They take the wheels
        off Gloria, just to save the tyres, and put up an awning, just for the shade. Somebody gets
        work nearby. The Wardens call, look round at the dust, the queue for water and the faces,
        and can find nothing that they would change. Over the gate hangs a board, lettered with
        great care. It says EMERALD SEAS.
      pl: >-
        Sztormy przychodzą dokładnie w dniu zapowiedzianym przez szyprów i każdy kadłub na wybrzeżu
        ląduje na brzegu, dnem do góry. Za rok, mówią ci, którzy zostali po tej stronie. Zdejmują
        Glorii koła, żeby tylko oszczędzić opony, i stawiają daszek, tylko dla cienia. Ktoś łapie
        robotę w okolicy. Zaglądają Strażnicy, patrzą na kurz, na kolejkę po wodę, na twarze i nie
        znajdują nic do poprawienia. Nad bramą wisi deska z bardzo starannym napisem: EMERALD SEAS.
  - id: emerald-unescorted
    scene: [highway, night, road-train]
    name: {en: Without Escort, pl: Bez eskorty}
    text:
      en: >-
        Dot keeps your channel open for three days, because switching it off would be saying so. On
        the fourth she hangs up the microphone, hands the shotgun to a girl of fourteen and shows
        her which end of the mirror to watch. What happens after that is told differently in
        different pubs. In some, the Wardens have a new work gang. In others, something very long
        was seen going by at night with all its lights off, very fast, and there was singing. You
        would have liked the second one.
      pl: >-
        Dot przez trzy dni nie wyłącza twojego kanału, bo to byłoby jak powiedzieć to na głos.
        Czwartego odwiesza mikrofon, podaje strzelbę czternastolatce i pokazuje jej, w który róg
        lusterka patrzeć. Ciąg dalszy w każdym pubie opowiadają inaczej. W jednych Strażnicy mają
        nową brygadę do kamieniołomu. W innych ktoś widział nocą coś bardzo długiego, co pędziło bez
        świateł jak diabli, i słyszał śpiew. Ta druga wersja bardziej by ci się spodobała.
