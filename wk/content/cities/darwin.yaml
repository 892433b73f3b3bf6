# Darwin has been flattened four times, and is built to come apart. Its people are brief, and
# keep nothing that they can't tie down. Boats from New Guinea and Trash City tie up here.
encounter:
  - id: darwin-numberer
    city: darwin
    name: {en: "Lucy Ah Mat, who numbers the planks", pl: "Lucy Ah Mat, która numeruje deski"}
    icon: wood-beam
    scene: [darwin, day, mechanic]
    when: {either: [{at: city}, {deed: the-sorting-mixed}]}  # the deed only brings her first
    flavour: {en: She has one piece of the city left over., pl: Został jej jeden kawałek miasta.}
    text:
      en: >-
        Every plank in Darwin has its street, house and place painted on it, so that the town can be
        put back after a blow. Streets are lettered from the sea. Houses count from the wharf. Roofs
        are 1, walls are 2, floors are 3. Lucy has been carrying one plank about since the last
        cyclone, and it is wearing her down. It says A-1-3, and has barnacles on one side. "Not the
        pub, that's B. Where would you try?"
      pl: >-
        Każda deska w Darwin ma wymalowaną ulicę, dom i miejsce, żeby po wichurze dało się miasto
        złożyć z powrotem. Ulice mają litery, licząc od morza. Domy numery, licząc od nabrzeża. Dach
        to 1, ściana 2, podłoga 3. Jedną deskę Lucy nosi ze sobą od ostatniego cyklonu i ma już tego
        dość. Napis głosi A-1-3, a spód obrósł pąklami. „Knajpa nie, knajpa to B. Gdzie szukać?”
    do:
      - choose:
          - id: unfinished
            label:
              en: Tell her about Trash City's night shift
              pl: Opowiedz o nocnej zmianie w Mieście Śmieci
            when: {deed: the-sorting-mixed}
            secret: true
            do:
              - say:
                  en: >-
                    Some jobs are safer not finished, you say. Lucy counts on her fingers: every
                    cyclone came the week that the last plank went in. She pays you to take this one
                    a long way inland.
                  pl: >-
                    Niektórych robót bezpieczniej nie kończyć, mówisz. Lucy liczy na palcach: każdy
                    cyklon przychodził w tym tygodniu, w którym wstawiano ostatnią deskę. Płaci ci,
                    żeby tę wywieźć daleko od morza.
              - gain: {fuel: 2}
          - id: chapel
            label: {en: The roof of the seamen's chapel, pl: Na dachu kaplicy marynarzy}
            do:
              - say:
                  en: It isn't. But from up there you can see a long way inland.
                  pl: Nie tam. Ale z góry widać kawał lądu.
              - rumour: 1
          - id: shed
            label: {en: The floor of the shed on the wharf, pl: W podłodze szopy na nabrzeżu}
            do:
              - say:
                  en: >-
                    It drops in with a click. The customs officer has been stepping over that hole
                    for six years. Darwin is finished, and Lucy stands you a drink before the next
                    one.
                  pl: >-
                    Wskakuje z kliknięciem. Celnik od sześciu lat robił nad tą dziurą duży krok.
                    Darwin jest ukończone, a Lucy stawia kolejkę, zanim przyjdzie następny cyklon.
              - gain: {water: 1, any: 1}
          - id: keep
            label:
              en: Say that it looks like part of your vehicle
              pl: Powiedz, że to chyba od twojego wozu
            do:
              - say:
                  en: >-
                    She knows that it isn't. She nails it on herself, and walks away with her arms
                    swinging.
                  pl: Wie, że nie. Przybija ją własnoręcznie i odchodzi, wymachując wolnymi rękami.
              - repair: 2

  - id: darwin-gun-boy
    city: darwin
    name: {en: "Tycho, who polishes the guns", pl: "Tycho, który poleruje działa"}
    icon: cannon
    scene: [darwin, dusk, child]
    when:  # the deeds only bring him first
      either: [{at: city}, {deed: [church-of-the-dud-struck, buckets-down-glazed]}]
    flavour:
      en: He is ten, and there is a sail that he doesn't like.
      pl: Ma dziesięć lat i nie podoba mu się pewien żagiel.
    text:
      en: >-
        A pirate scout has been standing off the point since noon, a little closer each hour. The
        harbourmaster is down the coast. Tycho is the only other person who knows that the two great
        guns are empty, and he has polished them until his knuckles bleed. "They only need to
        cough," he says. "Just once. I'm not scared, it's the fumes."
      pl: >-
        Piracki zwiadowca od południa krąży za cyplem, co godzinę trochę bliżej. Szefowa portu
        wyjechała. Poza nią tylko Tycho wie, że oba wielkie działa są puste, i poleruje je, aż
        krwawią mu palce. „Wystarczy, żeby kaszlnęły” – mówi. „Jeden raz. Ja się nie boję, to od
        pasty”.
    do:
      - choose:
          - id: dud
            label:
              en: Get a bang out of the doorstop
              pl: Wydobądź huk z pocisku, który podpiera drzwi
            when: {deed: church-of-the-dud-struck}
            secret: true
            do:
              - say:
                  en: >-
                    It is a dud from the second war, and you know just where to hit it. The scout
                    cuts its boat adrift to get away faster.
                  pl: >-
                    To niewybuch z drugiej wojny, a ty wiesz, gdzie uderzyć. Zwiadowca odcina
                    szalupę, żeby prędzej uciekać.
              - gain: {any: 2, xp: 1}
          - id: bailers
            label:
              en: Whistle up the Bailers from the wharf
              pl: Gwizdnij na Wiadrowych z nabrzeża
            when: {deed: buckets-down-glazed}
            secret: true
            do:
              - say:
                  en: >-
                    Forty of them have come over to buy a curtain. They form a line from the empty
                    magazine to the guns, and pass buckets of nothing up it at a terrible speed. The
                    scout counts the buckets, and leaves. Darwin stands you all dinner.
                  pl: >-
                    Przypłynęli w czterdzieścioro po firankę. Stają łańcuchem od pustej prochowni do
                    dział i w strasznym tempie podają sobie wiadra z niczym. Zwiadowca liczy wiadra
                    i odpływa. Darwin stawia wam wszystkim kolację.
              - gain: {any: 2, water: 1}
          - id: shot
            label: {en: Fire your own gun up the barrel, pl: Strzel z własnej broni w głąb lufy}
            cost: {ammo: 1}
            do:
              - say:
                  en: >-
                    Nine metres of steel make it sound like the end of the world. The sail goes
                    away. Tycho pays you out of the polish money.
                  pl: >-
                    W dziewięciu metrach stali brzmi to jak koniec świata. Żagiel znika. Tycho płaci
                    ci z pieniędzy na pastę.
              - gain: {any: 2}
          - id: crank
            label:
              en: Crank one round until it points at them
              pl: Obróć jedno działo prosto na nich
            do:
              - say:
                  en: >-
                    It takes an hour, and something in your back. Then the two of you stand with a
                    hand on the lanyard, looking bored, until they lose their nerve.
                  pl: >-
                    Kosztuje cię to godzinę i coś w krzyżu. Potem stoicie ze znudzonymi minami, z
                    ręką na sznurze, aż tamtym puszczają nerwy.
              - wounds: 2
              - gain: {xp: 1}

  - id: darwin-ranger
    city: darwin
    name: {en: "Dorrie Cubillo, who burns the grass", pl: "Dorrie Cubillo, która wypala trawy"}
    icon: wildfires
    scene: [darwin, dawn, drover]
    when: {either: [{at: city}, {deed: walking-fire-tended}]}  # the deed only brings her first
    flavour:
      en: She is lighting the outskirts at five, and could use a hand.
      pl: O piątej podpala przedmieścia i przyda jej się pomoc.
    text:
      en: >-
        Wind can have the town, says Dorrie, but fire has never had it, because her family burn the
        grass first, early, in patches, while the dew is on. A good fire is one that a lizard can
        walk away from. She has two nephews down with fever and six kilometres to do.
      pl: >-
        Wiatr niech sobie bierze miasto, mówi Dorrie, ale ogień nie dostał go nigdy, bo jej rodzina
        wypala trawę pierwsza, wcześnie, po kawałku, póki leży rosa. Dobry ogień to taki, od którego
        jaszczurka odejdzie spacerem. Dwóch siostrzeńców leży z gorączką, a do zrobienia jest sześć
        kilometrów.
    do:
      - choose:
          - id: heel
            label: {en: "Bring it to heel, as Gari does", pl: "Przywołaj ogień do nogi, jak Gari"}
            when: {deed: walking-fire-tended}
            secret: true
            do:
              - say:
                  en: >-
                    She watches for a while, and asks who taught you, and corrects one thing. You
                    are done by breakfast, and the torch fuel is left over.
                  pl: >-
                    Przygląda się, pyta, kto cię uczył, i poprawia jedną rzecz. Kończycie przed
                    śniadaniem, a paliwo do pochodni zostaje dla ciebie.
              - gain: {fuel: 2, xp: 1}
          - id: torch
            label: {en: Take a torch, pl: Weź pochodnię}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It ambles off at ankle height, and uncovers a jeep that has been missing
                        since the third Darwin.
                      pl: >-
                        Ogień człapie na wysokości kostek i odsłania dżipa, który zaginął jeszcze w
                        trzecim Darwin.
                  - gain: {fuel: 2}
                failure:
                  - say: {en: The lizard runs. So do you., pl: Jaszczurka biegnie. Ty też.}
                  - wounds: 1
          - id: follow
            label: {en: Walk behind with a wet sack, pl: Idź z tyłu z mokrym workiem}
            do:
              - say:
                  en: >-
                    She shows you where the sack is wetted: a spring, under a rock that you would
                    have walked past.
                  pl: >-
                    Pokazuje ci, gdzie się moczy worek: w źródełku pod kamieniem, na który nikt by
                    nie spojrzał.
              - gain: {water: 1}

  - id: darwin-widow
    city: darwin
    name: {en: "The widow Tully, at the monument", pl: "Wdowa Tully, pod pomnikiem"}
    icon: tombstone
    scene: [darwin, dusk, matriarch, grave]
    when: {deed: [presumed-fed-guest, eight-hundred-tongues-oweri]}
    flavour:
      en: She asks everyone who has been to New Guinea the same question.
      pl: Każdemu, kto wraca z Nowej Gwinei, zadaje to samo pytanie.
    text:
      en: >-
        Black Jack Tully's monument is the only thing in Darwin that is not made to come apart. His
        widow scrubs it daily. On her shoulder sits a cockatoo that she bought from a man called
        Sweeney, guaranteed to hold Jack's last words, though they are in no language that she
        knows. "You've been over there," she says. "Did he suffer?"
      pl: >-
        Pomnik Czarnego Jacka Tully'ego to jedyna rzecz w Darwin, której nie da się rozebrać. Wdowa
        szoruje go codziennie. Na jej ramieniu siedzi kakadu kupione od niejakiego Sweeneya, z
        gwarancją, że zna ostatnie słowa Jacka, tyle że w nieznanym jej języku. „Wracasz stamtąd” –
        mówi. „Czy on cierpiał?”
    do:
      - choose:
          - id: alive
            label: {en: Tell her that he had seconds, pl: "Powiedz, że brał dokładkę"}
            when: {deed: presumed-fed-guest}
            secret: true
            do:
              - say:
                  en: >-
                    She puts down the brush. She asks what the tides are doing. Everything of his is
                    yours, she says, except the boat hook, which she will be taking with her.
                  pl: >-
                    Odkłada szczotkę. Pyta, kiedy odpływ. Wszystko po nim jest twoje, mówi, oprócz
                    bosaka, bo ten zabiera ze sobą.
              - {draw-gear: 1, working: true}
          - id: translate
            label: {en: Translate the bird, pl: Przetłumacz słowa ptaka}
            when: {deed: eight-hundred-tongues-oweri}
            secret: true
            do:
              - say:
                  en: >-
                    It is Oweri, and you heard it often on the ridge. It means "You were right about
                    the canoe." She has waited all her married life for that, and opens her purse.
                  pl: >-
                    To oweri, na grani padało to często. Znaczy: „Miałaś rację z tym czółnem”.
                    Czekała na te słowa przez całe małżeństwo i teraz otwiera sakiewkę.
              - gain: {any: 3}
          - id: quick
            label: {en: Say that it was quick, pl: "Powiedz, że to była chwila"}
            do:
              - say:
                  en: >-
                    She thanks you, and sleeps that night. In the morning there is a loaf on your
                    seat.
                  pl: Dziękuje ci i tej nocy wreszcie śpi. Rano znajdujesz na siedzeniu bochenek.
              - heal: 2
              - gain: {xp: 1}

  - id: darwin-agent
    city: darwin
    name: {en: "Mr Lal, agent for the mine", pl: "Pan Lal, przedstawiciel kopalni"}
    icon: briefcase
    scene: [darwin, glare, official]
    when: {deed: [village-court-served, village-court-manager, village-court-clause]}
    flavour:
      en: His teleprinter has spoken for the first time, and it mentioned you.
      pl: Jego dalekopis odezwał się pierwszy raz w dziejach, i to w twojej sprawie.
    text:
      en: >-
        Three generations of Lals have kept the company's Darwin office open, and its depot full,
        without one word from the company. Now there is a metre of paper on the floor. He has put on
        his grandfather's tie.
      pl: >-
        Trzy pokolenia Lalów prowadziły biuro spółki w Darwin i pilnowały jej pełnego składu, bez
        jednego słowa od samej spółki. Teraz na podłodze leży metr papieru. Pan Lal włożył krawat
        dziadka.
    do:
      - choose:
          - id: expenses
            label: {en: Put in a manager's expenses, pl: Rozlicz delegację kierownika}
            when: {deed: village-court-manager}
            secret: true
            do:
              - say:
                  en: >-
                    He fills your tank, almost sobbing. Then he mentions the matter of his family's
                    back pay, and you settle for what is in your pockets.
                  pl: >-
                    Tankuje ci do pełna, bliski łez. Potem napomyka o zaległych pensjach rodziny i
                    staje na tym, co masz w kieszeniach.
              - lose: {any: 1}
              - gain: {fuel: 4}
          - id: costs
            label:
              en: Distrain for the bailiff's costs
              pl: Zajmij coś na poczet kosztów doręczenia
            when: {deed: village-court-served}
            secret: true
            do:
              - say:
                  en: He has always wondered what was in that crate.
                  pl: Zawsze był ciekaw, co jest w tej skrzyni.
              - draw-gear: 1
              - gain: {fuel: 1}
          - id: nine
            label: {en: Read him clause nine, pl: Odczytaj mu paragraf dziewiąty}
            when: {deed: village-court-clause}
            secret: true
            do:
              - say:
                  en: >-
                    As found. He looks at the ore sample that has held his door open since he was
                    born, wraps it up, and pays you to see that it gets the next boat.
                  pl: >-
                    W stanie pierwotnym. Patrzy na próbkę rudy, która od jego urodzenia podpiera
                    drzwi, pakuje ją i płaci ci za nadanie najbliższą łodzią.
              - gain: {any: 2}
          - id: dismiss
            label: {en: Tell him that he may go home, pl: "Powiedz, że może iść do domu"}
            do:
              - say:
                  en: He has to ask a neighbour where it is.
                  pl: Musi zapytać sąsiada, gdzie to jest.
              - gain: {xp: 1}

  - id: darwin-wenda
    city: darwin
    name: {en: "Wenda, at the slipway", pl: "Wenda, na pochylni"}
    icon: spanner
    scene: [darwin, storm, mechanic]
    when: {deed: [war-of-gifts-balanced, war-of-gifts-broken]}
    flavour:
      en: Kerua's daughter has come over on the same tide as you.
      pl: Córkę Keruy przyniósł ten sam przypływ co ciebie.
    text:
      en: >-
        She has found work on the slipway, and is already the best that they have. She knows your
        engine by its sound, and comes out from under a hull with a spanner in her hand. She waits
        for you to speak first.
      pl: >-
        Znalazła pracę na pochylni i już jest tam najlepsza. Poznaje twój silnik po głosie i
        wychodzi spod kadłuba z kluczem w ręce. Czeka, co powiesz.
    do:
      - choose:
          - id: hens
            label: {en: Ask after the bulldozer, pl: "Zapytaj, co u spychacza"}
            when: {deed: war-of-gifts-balanced}
            secret: true
            do:
              - say:
                  en: >-
                    Six eggs a day. With nothing to guard at home, she has come to see the world,
                    starting with the underside of your vehicle.
                  pl: >-
                    Sześć jajek dziennie. W domu nie ma już czego pilnować, więc przyjechała
                    zobaczyć świat, a zaczyna od spodu twojego wozu.
              - repair: 3
              - gain: {fuel: 2}
          - id: compensation
            label: {en: Pay towards the dead, pl: Dołóż się do zapłaty za zabitych}
            when: {deed: war-of-gifts-broken}
            secret: true
            cost: {value: 3}
            do:
              - say:
                  en: >-
                    Fourteen, she says, and tells you each name. It is not enough, but it can be
                    answered, and that is how it starts again.
                  pl: >-
                    Czternaścioro, mówi, i wymienia każde imię. To za mało, ale na to da się już
                    odpowiedzieć, a od tego wszystko zaczyna się na nowo.
              - gain: {xp: 1}
          - id: nod
            label: {en: "Nod, and walk on", pl: Skiń głową i idź dalej}
            do:
              - when: {deed: war-of-gifts-broken}
                then:
                  - say:
                      en: >-
                        In the morning your fuel pump has been taken out, and laid on the bonnet in
                        fourteen pieces.
                      pl: Rano twoja pompa paliwa leży na masce, rozłożona na czternaście części.
                  - damage: 2
                otherwise:
                  - say:
                      en: >-
                        She will not have you walk off owed. There is a can by your wheel when you
                        get back.
                      pl: >-
                        Nie zamierza zostać twoją dłużniczką. Po powrocie zastajesz przy kole
                        kanister.
                  - gain: {fuel: 1}

  - id: darwin-glass
    city: darwin
    name: {en: "Old Bonson, who taps the barometer", pl: "Stary Bonson, który stuka w barometr"}
    icon: tornado
    scene: [darwin, storm, elder]
    when: {deed: [rain-store-loosed, rain-store-withheld]}
    flavour:
      en: He has been expecting one cyclone for sixty years, and says you smell of her.
      pl: Od sześćdziesięciu lat czeka na jeden cyklon i twierdzi, że nim pachniesz.
    text:
      en: >-
        He saw Cyclone Noreen coming when he was a boy, a black wall to the north, and then the sky
        was simply empty. The harbourmaster was named after her. He has kept his roof chained down
        ever since, and been laughed at. "You've met her," he says. "How is she?"
      pl: >-
        Jako chłopiec widział, jak nadciąga Noreen, czarna ściana na północy, a potem niebo było po
        prostu puste. Szefowa portu dostała po niej imię. On od tamtej pory trzyma dach na
        łańcuchach i znosi kpiny. „Znasz ją” – mówi. „Co u niej?”
    do:
      - choose:
          - id: warn
            label: {en: Tell him that she is on her way, pl: "Powiedz, że jest w drodze"}
            when: {deed: rain-store-loosed}
            secret: true
            do:
              - say:
                  en: >-
                    He rings the bell. Darwin takes itself apart in four hours and lies down, and
                    nobody is killed. You are on chains all night, and are sent the bill for the
                    wharf.
                  pl: >-
                    Bije w dzwon. Darwin w cztery godziny rozbiera się i kładzie na ziemi, i nikt
                    nie ginie. Całą noc trzymasz łańcuchy, a rano dostajesz rachunek za nabrzeże.
              - lose: {any: 2}
              - gain: {xp: 1, water: 2}
          - id: label
            label: {en: Tell him that she isn't coming, pl: "Powiedz, że już nie przyjdzie"}
            when: {deed: rain-store-withheld}
            secret: true
            do:
              - say:
                  en: >-
                    He takes it like the death of an enemy. Then he shows you sixty years of
                    emergency stores, and asks what people do with their evenings.
                  pl: >-
                    Przyjmuje to jak śmierć starego wroga. Potem pokazuje ci zapasy z
                    sześćdziesięciu lat i pyta, co ludzie robią wieczorami.
              - gain: {any: 3}
          - id: deny
            label:
              en: Say that you don't know whom he means
              pl: Powiedz, że nie wiesz, o kim mowa
            do:
              - when: {deed: rain-store-loosed}
                then:
                  - say:
                      en: She comes at midnight, and knows you at once.
                      pl: Przychodzi o północy i od razu cię poznaje.
                  - damage: 2
                otherwise:
                  - say:
                      en: He taps the glass, and lends you a chain.
                      pl: Stuka w szkiełko i pożycza ci łańcuch.
                  - repair: 1

  - id: darwin-aerodrome
    city: darwin
    name: {en: "Sparks Nakamura, at the aerodrome", pl: Iskra Nakamura z lotniska}
    icon: radio-tower
    scene: [darwin, night, mechanic, radio-mast]
    when: {deed: holding-pattern-known}
    flavour:
      en: An aeroplane keeps ringing her up and asking for you.
      pl: Jakiś samolot ciągle do niej wydzwania i pyta o ciebie.
    text:
      en: >-
        She keeps the runway swept, as her mother did, and has never had a customer. Now every
        night, at the near edge of its circle, a freighter comes faintly on the air from over Trash
        City. Its cargo is meant for disaster victims. It wonders whether you know of any.
      pl: >-
        Zamiata pas startowy, tak jak jej matka, i nigdy nie miała klienta. A teraz co noc, z
        najbliższego punktu swojego kręgu, odzywa się słabo frachtowiec znad Miasta Śmieci. Wiezie
        dary dla ofiar katastrofy. Pyta, czy może jakieś znasz.
    do:
      - choose:
          - id: town
            label: {en: Give it Darwin's position, pl: Podaj mu położenie Darwin}
            do:
              - say:
                  en: >-
                    It cannot leave the hold, but it can throw. One pallet comes down on the wind at
                    dawn, dead on the centre line. Sparks waves it in with two bats, crying.
                  pl: >-
                    Kręgu opuścić nie może, ale może rzucić. O świcie wiatr przynosi jedną paletę,
                    prosto na oś pasa. Iskra naprowadza ją dwiema rakietkami i płacze.
              - gain: {water: 1, xp: 1}
          - id: self
            label: {en: Say that you are one, pl: "Powiedz, że jedną ma na linii"}
            do:
              - say:
                  en: >-
                    A small parachute, with your name on it. Sparks helps you to carry the box, and
                    sweeps where it landed.
                  pl: >-
                    Mały spadochron, z twoim imieniem. Iskra pomaga ci nieść skrzynkę i zamiata
                    miejsce, gdzie spadła.
              - gain: {meds: 2, fuel: 1}
