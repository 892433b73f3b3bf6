destination-card:
  - id: holding-pattern
    destination: trash-city
    name: {en: Holding Pattern, pl: Krąg oczekiwania}
    icon: airplane-arrival
    scene: [trash-city, dusk]
    description:
      en: >-
        A pilotless freighter has circled the city since the Scourge, asking every twenty minutes
        for permission to land. Nine thousand people live on the runway, the poorest down the
        middle. The Tower says "hold", and is paid accordingly.
      pl: >-
        Od Dopustu krąży nad miastem bezzałogowy transportowiec i co dwadzieścia minut prosi o zgodę
        na lądowanie. Na pasie mieszka dziewięć tysięcy ludzi, najbiedniejsi na samym środku. Wieża
        mówi „czekaj” i odpowiednio sobie za to liczy.
    glance: holding-pattern-glance
    choices:
      - id: voice
        label: {en: Answer the call for a doctor, pl: Zgłoś się na wołanie o lekarza}
        story: holding-pattern-voice
      - id: straps
        label: {en: Climb up to the strap-shooters, pl: Wejdź na dach do strzelców}
        story: holding-pattern-straps
      - id: mudflat
        label: {en: Help light a second runway, pl: Pomóż oświetlić drugi pas}
        story: holding-pattern-mudflat
        when:
          either:
            - {deed: holding-pattern-stood}
            - {carries: [flare-gun, lighter, gps-locator]}

deed:
  - id: holding-pattern-stood
    name: {en: you stood with the Centreliners, pl: Środkowi mają cię za swojego człowieka}

special:
  - id: spare-headset
    number: 27
    name: {en: Spare Headset, pl: Zapasowe słuchawki}
    icon: headphones
    abilities:
      - {prevent: threat, up-to: 1, limit: round}
      - on: pause
        limit: game
        do:
          - say:
              en: >-
                You read out your position. An hour later a shadow crosses it, and a crate comes
                down on a parachute. The voice asks whether it may land now. You say not yet.
              pl: >-
                Podajesz swoją pozycję. Godzinę później przesuwa się po niej cień i na spadochronie
                opada skrzynka. Głos pyta, czy może już lądować. Mówisz, że jeszcze nie.
          - gain: {any: 3}
    flavour:
      en: It can see a long way from up there, and it is so glad of someone to talk to.
      pl: Z góry daleko widać, a on tak się cieszy, że ma z kim porozmawiać.

story:
  - id: holding-pattern-glance
    scene: [crowd]
    text:
      en: >-
        You have just tied up when the loudspeakers ask, very politely, for permission to land.
        Nobody answers. On the Tower somebody is coughing. Out to sea a thing with the wingspan of a
        village lowers its wheels, and the city sorts itself by income. The Aprons stroll into their
        cellars. The Verges run. The Centreliners, who have nowhere to run to, come out of their
        shacks and stand along the white line holding hands, and the end of the chain, a girl of
        about six, holds out her free one to you. Your ship is directly under the approach.
      pl: >-
        Ledwie cumujesz, głośniki bardzo uprzejmie proszą o zgodę na lądowanie. Nikt nie odpowiada.
        Na Wieży ktoś kaszle. Nad morzem coś o rozpiętości sporej wsi wypuszcza podwozie, a miasto
        dzieli się według dochodów. Hangarowi schodzą spacerkiem do piwnic. Poboczni biegną.
        Środkowi, którzy nie mają dokąd biec, wychodzą z bud i stają wzdłuż białej linii, trzymając
        się za ręce. Ostatnia w łańcuchu, może sześcioletnia, wyciąga wolną dłoń do ciebie. Twój
        statek stoi dokładnie pod ścieżką podejścia.
    do:
      - choose:
          - id: ship
            label: {en: Get the ship out of the way, pl: Odprowadź statek na bok}
            do:
              - say:
                  en: >-
                    "Hold," croak the speakers at last. The wheels pass over the spot where your
                    mast was, and shake loose a little something for you. The girl has put her hand
                    in her pocket.
                  pl: >-
                    „Czekaj” – chrypią wreszcie głośniki. Koła przechodzą tam, gdzie przed chwilą
                    był twój maszt, i coś z nich odpada, prosto pod twoje nogi. Dziewczynka trzyma
                    już rękę w kieszeni.
              - draw-gear: 1
          - id: hand
            label: {en: Take her hand, pl: Weź ją za rękę}
            do:
              - say:
                  en: >-
                    You can read the maker's name on the tyres when the Tower gets out its "hold".
                    The blast throws your ship against the quay. "That was a good one," says the
                    girl.
                  pl: >-
                    Da się już odczytać markę opon, kiedy Wieża wykrztusza swoje „czekaj”. Podmuch
                    rzuca twoim statkiem o nabrzeże. „Ten był fajny” – mówi dziewczynka.
              - remember: holding-pattern-stood
              - gain: {xp: 1}
              - breach: 1

  - id: holding-pattern-voice
    scene: [control-room, lamplight, matriarch]
    text:
      en: >-
        At the top of two hundred stairs, the ruler of Trash City lies on a camp bed with an egg
        timer on her chest. The aircraft trusts one voice, and accepted hers because she sounds like
        her mother. She has not slept for longer than nineteen minutes since she was twelve. Now she
        has an abscess in her throat the size of a plum. Her ministers stand about in their
        lanyards, each hoping that one of the others will be blamed. She turns the timer over,
        points at her neck, points at the microphone, and shrugs at you.
      pl: >-
        Na szczycie dwustu schodów władczyni Miasta Śmieci leży na polówce z klepsydrą na piersi.
        Samolot ufa tylko jednemu głosowi, a ją uznał, bo brzmi jak jej matka. Od dwunastego roku
        życia nie spała dłużej niż dziewiętnaście minut. Teraz ma w gardle ropień wielkości śliwki.
        Dookoła stoją ministrowie z identyfikatorami na smyczach i każdy liczy, że wina spadnie na
        sąsiada. Chora odwraca klepsydrę, wskazuje swoją szyję, wskazuje mikrofon i patrzy na
        ciebie, wzruszając ramionami.
    do:
      - choose:
          - id: tape
            label: {en: Rig a tape loop of her voice, pl: Zapętl jej głos na taśmie}
            do:
              - test: tech
                difficulty: 3
                success:
                  - say:
                      en: >-
                        It takes an answering machine, a fan belt and her last whisper. The aircraft
                        holds. She sleeps for thirty-one hours, wakes up furious with joy and gives
                        you the first things that she sees.
                      pl: >-
                        Wystarcza automatyczna sekretarka, pasek klinowy i jej ostatni szept.
                        Samolot czeka. Ona śpi trzydzieści jeden godzin, budzi się wściekła ze
                        szczęścia i oddaje ci wszystko, co ma pod ręką.
                  - take-special: spare-headset
                  - gain: {any: 2, xp: 2}
                failure:
                  - story: holding-pattern-microphone
          - id: lance
            label: {en: Lance it between calls, pl: Przetnij ropień między wywołaniami}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: >-
                        She spits, rinses and says "hold" with four grains to spare. Then she hands
                        you the second headset. "Talk to it sometimes," she whispers. "It's lonely,
                        and I've run out of things."
                      pl: >-
                        Spluwa, płucze gardło i mówi „czekaj” cztery ziarenka przed czasem. Potem
                        podaje ci drugie słuchawki. „Pogadaj z nim czasem” – szepcze. „Jest samotny,
                        a mnie skończyły się tematy”.
                  - take-special: spare-headset
                  - gain: {xp: 1}
                failure:
                  - story: holding-pattern-microphone

  - id: holding-pattern-microphone
    scene: [control-room, alarm]
    text:
      en: >-
        You are nowhere near finished when the sand runs out. "Tower, Relief Four, request
        permission to land," says the desk. She opens her mouth and produces a small bubble. The
        ministers have remembered appointments. You pick up the microphone. "I don't know you," says
        the aircraft. "I am carrying two hundred tonnes of urgent supplies for the victims of the
        emergency, and I am very late. Is there a reason why I should not come down?" Through the
        window you can see the washing on the runway.
      pl: >-
        Do końca roboty daleko, a piasek już się przesypał. „Wieża, tu Pomoc Cztery, proszę o zgodę
        na lądowanie” – odzywa się pulpit. Chora otwiera usta i wypuszcza mały bąbelek. Ministrowie
        przypominają sobie o pilnych spotkaniach. Bierzesz mikrofon. „Nie znam cię” – mówi samolot.
        „Wiozę dwieście ton pilnej pomocy dla ofiar katastrofy i mam duże opóźnienie. Czy jest
        powód, dla którego nie powinienem lądować?” Za oknem widać pranie rozwieszone w poprzek
        pasa.
    do:
      - test: negotiation
        difficulty: 2
        success:
          - say:
              en: >-
                You tell it that the victims are on the runway, and that some have grandchildren.
                There is a long hiss. "Oh, good," it says, and climbs. The ministers pay you to have
                been elsewhere.
              pl: >-
                Mówisz, że ofiary są na pasie i że niektóre mają już wnuki. Długi szum. „To dobrze”
                – odpowiada i nabiera wysokości. Ministrowie płacą ci za to, że nigdy cię tu nie
                było.
          - gain: {any: 2, xp: 1}
        failure:
          - say:
              en: >-
                It comes so low that it takes the Tower's windows out. She screams, which bursts the
                abscess, and the scream is accepted. You are shown the stairs, all two hundred, at
                once.
              pl: >-
                Schodzi tak nisko, że z Wieży wylatują szyby. Chora wrzeszczy, ropień pęka, a wrzask
                zostaje uznany. Tobie pokazują schody, wszystkie dwieście naraz.
          - wounds: 3

  - id: holding-pattern-straps
    scene: [trash-city, day, gunman]
    text:
      en: >-
        The freighter's rear door has hung open for years, and when it banks over the old hotel you
        can see pallets inside, held by straps as wide as a hand. Shooting at them is a capital
        offence and the city's main sport. A one-eyed woman called Marguerite lets out places on the
        roof. The grey strap holds the small parcels, she says, and a fair shot can nick it. The
        orange one holds a pallet with a red cross on it; her father died trying, and so did the man
        he was standing next to. Here it comes.
      pl: >-
        Tylna rampa transportowca od lat wisi otwarta i kiedy maszyna kładzie się w zakręt nad
        starym hotelem, widać w środku palety na pasach szerokich jak dłoń. Strzelanie do nich to
        zbrodnia gardłowa i główny sport w mieście. Miejsca na dachu wynajmuje jednooka Marguerite.
        Szary pas trzyma drobnicę, tłumaczy, i przyzwoity strzelec go naderwie. Pomarańczowy trzyma
        paletę z czerwonym krzyżem; jej ojciec zginął, próbując, podobnie jak człowiek, który stał
        obok. Już nadlatuje.
    do:
      - choose:
          - id: orange
            label: {en: Load your own and aim for the orange, pl: Załaduj własne i celuj w pomarańczowy}
            cost: {ammo: 1}
            do:
              - test: guns
                difficulty: 3
                success:
                  - say:
                      en: >-
                        The parachute opens like a second moon. Inside, everything is white, sealed
                        and addressed "To whom it may concern". Marguerite cries from her one eye,
                        and takes only a tenth.
                      pl: >-
                        Spadochron otwiera się jak drugi księżyc. W środku wszystko jest białe,
                        szczelne i zaadresowane „Do potrzebujących”. Marguerite płacze jedynym okiem
                        i bierze tylko dziesięcinę.
                  - gain: {meds: 3, xp: 1}
                  - cure: 1
                  - draw-gear: 1
                    working: true
                failure:
                  - say:
                      en: >-
                        You hit something, because a crate of tinned peaches arrives at the speed of
                        a train. You understand now about the man standing next to her father. One
                        tin is undamaged.
                      pl: >-
                        W coś trafiasz, bo skrzynka brzoskwiń w syropie nadciąga z prędkością
                        pociągu. Już rozumiesz, jak to było z człowiekiem, który stał obok. Jedna
                        puszka jest cała.
                  - gain: {water: 1}
                  - wounds: 3
          - id: grey
            label: {en: Borrow her rifle and aim for the grey, pl: Pożycz jej karabin i celuj w szary}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: >-
                        Parcels patter down across three districts. You get to two before the
                        children do. Each has a card inside, from a school in Denmark, hoping that
                        things will soon be back to normal.
                      pl: >-
                        Paczki sypią się na trzy dzielnice. Do dwóch dobiegasz przed dziećmi.
                        W każdej jest laurka od szkoły z Danii, z życzeniami, żeby wszystko szybko
                        wróciło do normy.
                  - gain: {any: 3, gear: 1}
                failure:
                  - say:
                      en: >-
                        You miss an object the size of a village. The Tower's police, who have been
                        waiting on the stairs, agree that this can hardly be called shooting at it,
                        and settle for a fine.
                      pl: >-
                        Chybiasz obiektu wielkości wsi. Straż Wieży, która czekała na schodach,
                        przyznaje, że trudno to nazwać strzelaniem do samolotu, i poprzestaje na
                        grzywnie.
                  - lose: {any: 2}
      - say:
          en: Marguerite watches everything in the sky. Last night she saw something bigger come down, over the mainland.
          pl: Marguerite śledzi wszystko, co lata. Zeszłej nocy widziała, jak nad kontynentem spada coś większego.
      - hear: rumour-satellite

  - id: holding-pattern-mudflat
    scene: [trash-city, night, crowd, campfire]
    text:
      en: >-
        For eleven years the Centreliners have been stealing gravel, a pocketful at a time, and on
        the mudflat behind the tyre mountain they have laid half a runway. If the aircraft ever
        lands there, nobody will need the Tower again. Tonight they only want to know whether it
        will look. Four hundred people are lying in two rows with jam-jar lamps on their stomachs. A
        retired rat-catcher named Ilesh has built the beacon out of a microwave oven, and needs
        somebody to aim it. "Steady hands," he says, "and don't stand in front."
      pl: >-
        Środkowi od jedenastu lat kradną żwir, po kieszeni naraz, i na błotach za górą opon usypali
        już pół pasa. Jeśli samolot kiedyś tam siądzie, Wieża przestanie być komukolwiek potrzebna.
        Dziś chcą tylko sprawdzić, czy w ogóle spojrzy. Czterysta osób leży w dwóch rzędach
        z lampkami ze słoików na brzuchach. Ilesh, emerytowany szczurołap, zbudował radiolatarnię
        z kuchenki mikrofalowej i szuka kogoś, kto ją wyceluje. „Pewna ręka” – mówi. „I nie stawaj
        z przodu”.
    do:
      - test: tech
        difficulty: 2
        success:
          - say:
              en: >-
                It turns. For the first time in living memory it leaves the circle, comes down the
                row of lamps, touches one wheel to the gravel and goes round again. Nobody cheers.
                Then they begin bringing you things.
              pl: >-
                Skręca. Pierwszy raz za ludzkiej pamięci opuszcza krąg, schodzi wzdłuż lampek, muska
                żwir jednym kołem i odchodzi w górę. Nikt nie wiwatuje. Potem zaczynają znosić ci
                różne rzeczy.
          - gain: {any: 3, xp: 2}
          - mend-gear: 1
        failure:
          - say:
              en: >-
                Your fillings grow warm. The aircraft notices nothing, but the Tower does, and a
                baggage tug full of marshals comes bouncing over the mud. Somebody has to delay them
                while four hundred people get up.
              pl: >-
                Grzeją ci się plomby. Samolot niczego nie zauważa, za to Wieża owszem, i po błocie
                podskakuje już wózek bagażowy pełen porządkowych. Ktoś musi ich zatrzymać, zanim
                czterysta osób wstanie.
          - radiation: 1
          - fight:
              type: human
              figure: constable
              health: 4
              attack: melee
              dice: [green, white, white]
              rewards: {fuel: 2, xp: 1}
              defeated:
                - say:
                    en: >-
                      The marshals leave on foot. By dawn the tug has been drained, dismantled and
                      laid as another four metres of runway.
                    pl: >-
                      Porządkowi wracają piechotą. Do świtu wózek zostaje opróżniony z paliwa,
                      rozebrany i ułożony jako kolejne cztery metry pasa.
              survives:
                - say:
                    en: >-
                      They beat you with illuminated bats, but find only an empty mudflat. In the
                      morning there is a jam jar beside your head, with a flower in it.
                    pl: >-
                      Okładają cię świecącymi pałkami, ale zastają tylko puste błoto. Rano przy
                      twojej głowie stoi słoik, a w nim kwiatek.
            name: {en: Tower Marshals, pl: Porządkowi z Wieży}
            icon: baton
