destination-card:
  - id: holding-pattern
    destination: trash-city
    name: {en: Holding Pattern, pl: Krąg oczekiwania}
    icon: airplane-arrival
    scene: [trash-city, dusk]
    description:
      en: >-
        Attention all arrivals. Traffic overhead is Relief Four, heavy, no pilot, fifty years late.
        Asks to land every twenty minutes. Runway is occupied: population nine thousand. Tower says
        hold. Tower bills weekly.
      pl: >-
        Uwaga, przybywający. Nad wami Pomoc Cztery, ciężki, bez pilota, opóźnienie pięćdziesiąt lat.
        Co dwadzieścia minut prosi o lądowanie. Pas zajęty: dziewięć tysięcy mieszkańców. Wieża mówi
        „czekaj”. Wieża kasuje co tydzień.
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

  - id: holding-pattern-known
    name: {en: Relief Four knows your voice, pl: Pomoc Cztery zna twój głos}
    afterword:
      en: >-
        Any radio that you pass is apt to clear its throat and ask how you have been. It never asks
        to land. It says that it likes to have one friend outside work.
      pl: >-
        Każde mijane radio potrafi odchrząknąć i spytać, co u ciebie. O lądowanie nie prosi. Mówi,
        że dobrze mieć kogoś spoza pracy.

  - id: holding-pattern-card
    name: {en: you have a card from a school in Denmark, pl: masz kartkę ze szkoły w Danii}
    afterword:
      en: >-
        You keep the card from Denmark behind the sun visor. On the whole, you think, Australia is
        getting well.
      pl: >-
        Kartkę z Danii wozisz za osłoną przeciwsłoneczną. Ogólnie rzecz biorąc, twoim zdaniem
        Australia wraca do zdrowia.

  - id: holding-pattern-lit
    name: {en: you were the beacon for Runway Two, pl: Pas Drugi miał w tobie radiolatarnię}
    afterword:
      en: >-
        Six years later Relief Four lands on Runway Two. It is mostly blankets. Nobody can sleep for
        the quiet.
      pl: >-
        Sześć lat później Pomoc Cztery ląduje na Pasie Drugim. Wiezie głównie koce. Od tej ciszy
        nikt nie może spać.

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
        "Tower, Relief Four, on final."

        Nothing. A cough.

        "CELLARS! Get your cellars! Two tins standing, five lying down! Ditches, one tin! Half a
        ditch, lady? Helmets! Lids! Last words taken down, spelling extra!"

        Wheels out. Five miles. Aprons go downstairs. Verges go sideways. Centreliners can't afford
        to go anywhere, so they line up on the paint and hold hands. Three miles. Your ship's right
        under it. Two. The last Centreliner is six years old and has a hand spare.

        "No charge," she says.
      pl: >-
        „Wieża, Pomoc Cztery, na prostej”.

        Cisza. Kaszel.

        „PIWNICE! Komu piwnicę! Dwie puszki na stojąco, pięć na leżąco! Rowy po puszce! Pół rowu,
        paniusiu? Kaski! Pokrywki! Ostatnie słowa spisuję, ortografia za dopłatą!”

        Podwozie wypuszczone. Pięć mil. Płytowi schodzą na dół. Poboczni wieją na boki. Środkowych
        nie stać, żeby iść dokądkolwiek, więc stają na białej linii i biorą się za ręce. Trzy mile.
        Twój statek stoi dokładnie na podejściu. Dwie. Ostatnia w szeregu ma sześć lat i wolną rękę.

        „Za darmo” – mówi.
    do:
      - choose:
          - id: ship
            label: {en: Get the ship out of the way, pl: Odprowadź statek na bok}
            do:
              - say:
                  en: >-
                    "Hold," croaks the Tower. Up she goes. Something drops off her, on to your deck.
                    Four people bid for it before it stops rolling. The girl isn't one.
                  pl: >-
                    „Czekaj” – chrypi Wieża. Maszyna w górę. Coś z niej odpada, prosto na twój
                    pokład. Jeszcze się toczy, a już licytują cztery osoby. Dziewczynka nie.
              - draw-gear: 1
          - id: hand
            label: {en: Take her hand, pl: Weź ją za rękę}
            do:
              - say:
                  en: >-
                    One mile. Half. Tyres! "Hold." Ship hits quay. Washing hits Java. "Nine out of
                    ten," says the girl. "Again at twenty past?"
                  pl: >-
                    Mila. Pół. Opony! „Czekaj”. Statek ląduje na kei. Pranie na Jawie. „Dziewięć na
                    dziesięć” – mówi mała. „To co, za dwadzieścia minut?”
              - remember: holding-pattern-stood
              - gain: {xp: 1}
              - breach: 1

  - id: holding-pattern-voice
    scene: [control-room, lamplight, matriarch]
    text:
      en: >-
        "Doctor? Near enough. Up, up, two hundred stairs, keep left, briefing as we go. Patient: the
        Controller. Age: fifty. Sleep: nineteen minutes at a go, since she was twelve. Why? Aircraft
        takes one voice. Hers. Was her mum's. Problem: abscess, throat, size of a plum. Voice
        remaining: one word, maybe. Next call: see egg timer. If she lives, I sent for you. If she
        doesn't, we've not met. Mind the Minister. That's her. Cleared to approach."
      pl: >-
        „Lekarz? Ujdzie. W górę, w górę, dwieście schodów, lewą stroną, odprawa po drodze.
        Pacjentka: Kontrolerka. Wiek: pięćdziesiąt. Sen: po dziewiętnaście minut, od dwunastego roku
        życia. Czemu? Samolot słucha jednego głosu. Jej. Wcześniej mamusi. Usterka: ropień, gardło,
        kaliber śliwki. Zapas głosu: jedno słowo, może. Następne zgłoszenie: patrz klepsydra. Jak
        przeżyje, to ja cię wezwałem. Jak nie, to się nie znamy. Uwaga na ministra. To ona. Zezwalam
        na podejście”.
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
                        One answering machine. One fan belt. One whisper. "Testing," you say, and
                        then it says "Hold, hold, hold." She's out for thirty-one hours. Wakes up.
                        Points at things. They're yours.
                      pl: >-
                        Jedna sekretarka automatyczna. Jeden pasek klinowy. Jeden szept. „Próba” –
                        mówisz, a potem leci: „Czekaj, czekaj, czekaj”. Kontrolerka śpi trzydzieści
                        jeden godzin. Budzi się. Pokazuje palcem różne rzeczy. Są twoje.
                  - remember: holding-pattern-known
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
                        Open. Jab. Bucket. "Hold." Four grains to spare! She claps the second
                        headset on you. "Say hello to it. Go on. I ran out of conversation at
                        thirty."
                      pl: >-
                        Otworzyć. Ciach. Wiadro. „Czekaj”. Cztery ziarnka zapasu! Wciska ci na głowę
                        drugie słuchawki. „Przywitaj się z nim. No już. Mnie tematy skończyły się po
                        trzydziestce”.
                  - remember: holding-pattern-known
                  - take-special: spare-headset
                  - gain: {xp: 1}
                failure:
                  - story: holding-pattern-microphone

  - id: holding-pattern-microphone
    scene: [control-room, alarm]
    text:
      en: >-
        Sand's out. Ministers: gone. Microphone: you.

        "Station calling, Relief Four, you are not my Tower. I have two hundred tonnes for the
        victims of the emergency. Say reason for delay. Say again, say reason. Descending."
      pl: >-
        Piasek: zero. Ministrowie: brak. Mikrofon: ty.

        „Stacja wołająca, tu Pomoc Cztery, nie jesteś moją Wieżą. Mam dwieście ton dla ofiar
        katastrofy. Podaj powód opóźnienia. Powtarzam, podaj powód. Zniżam się”.
    do:
      - remember: holding-pattern-known
      - test: negotiation
        difficulty: 2
        success:
          - say:
              en: >-
                "Victims on runway," you say. "Also victims' grandchildren." Hiss. "Copy
                grandchildren," it says. "Oh, well done. Going around." Hush money is at the second
                window.
              pl: >-
                „Ofiary na pasie” – mówisz. „Oraz wnuki ofiar”. Szum. „Przyjąłem: wnuki” –
                odpowiada. „O, to brawo. Odchodzę na drugi krąg”. Za milczenie płacą w drugim
                okienku.
          - gain: {any: 2, xp: 1}
        failure:
          - say:
              en: >-
                Windows: out. Controller: screams. Abscess: bursts. Scream: accepted! You are
                cleared for immediate departure, by the stairs, without using them.
              pl: >-
                Szyby: lecą. Kontrolerka: wrzeszczy. Ropień: pęka. Wrzask: przyjęty! Masz zgodę na
                natychmiastowy odlot klatką schodową, bez korzystania ze stopni.
          - wounds: 3

  - id: holding-pattern-straps
    scene: [trash-city, day, gunman]
    text:
      en: >-
        "Roll up, roll up, it's a hanging offence! Marguerite's roof, best roof in town, one eye, no
        waiting. Here's how it goes. She banks. Back door's open. Pallets inside, straps on the
        pallets, you shoot a strap, you keep what drops. Grey strap, small parcels, any fool, rifle
        provided. Orange strap, ah. Orange is the big one. Red cross on the side. Bring your own
        bullet. My dad went for the orange, and that's him there, that dent. Three o'clock high,
        ladies and gents! Pick a colour!"
      pl: >-
        „Do mnie, do mnie, za to wieszają! Dach u Marguerite, pierwszy dach w mieście, jedno oko,
        zero kolejki. Zasady proste. Samolot skręca. Klapa otwarta. W środku palety, na paletach
        pasy, trafiasz pas, bierzesz, co spadnie. Szary pas: drobnica, każdy głupi, strzelba
        w cenie. Pomarańczowy, o! Pomarańczowy to główna wygrana. Czerwony krzyż na boku. Nabój
        własny. Tatuś celował w pomarańczowy, o, tu leży, to wgłębienie. Na trzeciej, wysoko, panie
        i panowie! Który kolor?”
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
                        "ORANGE! We have an ORANGE!" Bandages! Needles! Pills with the names still
                        on! And a card from a school in Denmark. "Ten per cent," sobs Marguerite.
                        "Oh, Dad. Twelve."
                      pl: >-
                        „POMARAŃCZOWY! Mamy POMARAŃCZOWY!” Bandaże! Igły! Tabletki z nazwami!
                        I kartka ze szkoły w Danii. „Dziesięć procent” – szlocha Marguerite. „Och,
                        tatusiu. Dwanaście”.
                  - remember: holding-pattern-card
                  - gain: {meds: 3, xp: 1}
                  - cure: 1
                  - draw-gear: 1
                    working: true
                failure:
                  - say:
                      en: >-
                        "Peaches! Heads!" Forty tins, two hundred knots. One tin survives. So do
                        you. She's already charging people to see the new dent.
                      pl: >-
                        „Brzoskwinie! Kryć się!” Czterdzieści puszek, dwieście węzłów. Jedna
                        ocalała. Ty też. Marguerite już kasuje za oglądanie nowego wgłębienia.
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
                        "A winner!" Parcels on three districts. Run! You get two. Soap, socks, and a
                        card: GET WELL SOON AUSTRALIA, from Freja, 8, Denmark.
                      pl: >-
                        „Mamy zwycięzcę!” Paczki na trzech dzielnicach. Biegiem! Łapiesz dwie.
                        Mydło, skarpety i kartka: WRACAJ DO ZDROWIA, AUSTRALIO. Freja, lat 8, Dania.
                  - remember: holding-pattern-card
                  - gain: {any: 3, gear: 1}
                failure:
                  - say:
                      en: >-
                        Miss. Police! "Shooting at the aircraft, death. Shooting nowhere near the
                        aircraft, two tins. Which was it?"
                      pl: >-
                        Pudło. Policja! „Strzelanie do samolotu: stryczek. Strzelanie Panu Bogu
                        w okno: dwie puszki. To które?”
                  - lose: {any: 2}
      - say:
          en: >-
            "And a free tip with every go! Something big came down on the mainland last night. You
            didn't get it from me."
          pl: >-
            „A do każdej kolejki cynk gratis! W nocy coś dużego spadło na kontynencie. Nie wiesz
            tego ode mnie”.
      - hear: rumour-satellite

  - id: holding-pattern-mudflat
    scene: [trash-city, night, crowd, campfire]
    text:
      en: >-
        "Psst. Ilesh. Rats caught, runways built. This is Runway Two. Eleven years, all nicked, a
        pocket at a time. She lands here, no more Tower. No more Tower, no more Tower tax.
        Checklist! Gravel?"

        "Check."

        "Lights?"

        "Check," say four hundred people, lying in the mud with jam jars on their stomachs.

        "Beacon? That's you. It's a microwave. Point it at the sky and don't plan a family."
      pl: >-
        „Psst. Ilesh. Deratyzacja, budowa lotnisk. To jest Pas Drugi. Jedenaście lat, wszystko
        kradzione, po kieszeni naraz. Siądzie tutaj, nie ma Wieży. Nie ma Wieży, nie ma wieżowego.
        Lista kontrolna! Żwir?”

        „Jest”.

        „Światła?”

        „Są” – odpowiada czterysta osób, które leżą w błocie ze słoikami na brzuchach.

        „Radiolatarnia? To ty. To mikrofalówka. Celuj w niebo i nie planuj rodziny”.
    do:
      - test: tech
        difficulty: 2
        success:
          - say:
              en: >-
                Ping. She turns. She TURNS. Down the jam jars, one wheel, one kiss of gravel, and
                away. Mud goes up nine hundred per cent by breakfast, and you are in on the ground
                floor.
              pl: >-
                Dzyń. Skręca. SKRĘCA! Wzdłuż słoików, jedno koło, jedno muśnięcie żwiru i w górę. Do
                śniadania błoto drożeje dziesięciokrotnie, a ty masz udziały założycielskie.
          - remember: holding-pattern-lit
          - gain: {any: 3, xp: 2}
          - mend-gear: 1
        failure:
          - say:
              en: >-
                Teeth: hot. Aircraft: not interested. Tower: very. "Marshals, two o'clock! Runway,
                scatter! Beacon, keep them busy!"
              pl: >-
                Zęby: gorące. Samolot: obojętny. Wieża: przeciwnie. „Porządkowi na drugiej! Pas,
                w nogi! Radiolatarnia, zajmij ich czymś!”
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
                      They came by tug. They leave on foot. Tug: stripped, crushed, laid, rolled.
                      Four more metres!
                    pl: >-
                      Przyjechali wózkiem. Wracają pieszo. Wózek: rozebrany, zgnieciony, ułożony,
                      ubity. Cztery metry więcej!
                - remember: holding-pattern-lit
              survives:
                - say:
                    en: >-
                      Left bat, right bat, both bats, chocks. But no arrests. You wake up next to a
                      jam jar with a flower in it. No invoice.
                    pl: >-
                      Lewa pałka, prawa pałka, obie, klocki pod koła. Ale nikogo nie złapali.
                      Budzisz się obok słoika z kwiatkiem. Bez rachunku.
                - remember: holding-pattern-lit
            name: {en: Tower Marshals, pl: Porządkowi z Wieży}
            icon: baton
