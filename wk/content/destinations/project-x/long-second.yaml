destination-card:
  - id: long-second
    destination: project-x
    terrain: crater
    name: {en: The Long Second, pl: Długa Sekunda}
    icon: mushroom-cloud
    scene: [frozen-blast]
    description:
      en: >-
        They built a machine to slow time, and switched it on just after something else went wrong.
        The explosion stands in its crater, as tall as a cathedral. It gains about a hand's breadth
        a year.
      pl: >-
        Zbudowali maszynę do spowalniania czasu i włączyli ją chwilę po tym, jak zawiodło coś
        innego. Wybuch stoi w swoim kraterze, wysoki jak katedra. Co roku przybywa go mniej więcej
        na szerokość dłoni.
    glance: long-second-glance
    choices:
      - id: runner
        label: {en: Help the woman who is running, pl: "Pomóż kobiecie, która biegnie"}
        story: long-second-runner
      - id: orchard
        label: {en: Pick something out of the air, pl: Zerwij coś z powietrza}
        story: long-second-orchard
      - id: clock
        label: {en: Go down to the machine, pl: Zejdź do maszyny}
        story: long-second-clock
        when:
          either:
            - {deed: long-second-lanes}
            - {carries: [rope, gps-locator, dice]}

deed:
  - id: long-second-lanes
    name:
      en: the quick paths through the crater are marked
      pl: szybkie ścieżki w kraterze są oznaczone
    scope: place

special:
  - id: borrowed-second
    number: 36
    name: {en: Borrowed Second, pl: Pożyczona sekunda}
    icon: stopwatch
    abilities:
      - perk: first-strike
      - on: pause
        limit: game
        do: [again: move]
    flavour:
      en: >-
        It has never been used. Things near it arrive slightly before they are expected.
      pl: >-
        Nieużywana. Wszystko w jej pobliżu zdarza się odrobinę wcześniej, niż powinno.

story:
  - id: long-second-glance
    scene: [elder]
    text:
      en: >-
        For two nights you steer by a sunrise that does not rise. On the third you climb a beach of
        green glass and look down on it: a white and apricot dome, perfectly silent, with half a
        laboratory hanging in the air around it. On the rim an old man is drying socks. His name is
        Teodor, and he has been here since he was six. Time lies unevenly in the crater, he
        explains, like water in a ploughed field. He is about to go and check the quick paths, by
        throwing gravel and watching where it hangs. He could use someone to carry the bucket.
      pl: >-
        Przez dwie noce sterujesz na wschód słońca, które nie wschodzi. Trzeciej wspinasz się po
        plaży z zielonego szkła i widzisz je w dole: biało-morelową kopułę, zupełnie cichą, a wokół
        niej pół laboratorium zawieszone w powietrzu. Na krawędzi starszy pan suszy skarpetki. Ma na
        imię Teodor i mieszka tu, odkąd skończył sześć lat. Czas stoi w kraterze nierówno, tłumaczy,
        jak woda na zaoranym polu. Właśnie idzie sprawdzić szybkie ścieżki: rzuca się żwir i patrzy,
        gdzie zawiśnie. Przydałby mu się ktoś do noszenia wiadra.
    do:
      - choose:
          - id: bucket
            label: {en: Carry the bucket, pl: Ponieś wiadro}
            do:
              - say:
                  en: >-
                    You peg out a path with tent poles. By the end, one side of your face is
                    sunburnt and your left hand is eleven minutes younger than your right.
                  pl: >-
                    Wytyczacie ścieżkę masztami od namiotu. Pod koniec masz spaloną połowę twarzy,
                    a lewą rękę o jedenaście minut młodszą od prawej.
              - remember: long-second-lanes
              - radiation: 1
          - id: shade
            label: {en: Stay in the shade of your vehicle, pl: Zostań w cieniu pojazdu}
            do:
              - say:
                  en: >-
                    You sleep behind a wheel, with a hat over your eyes. By morning the other side
                    of the vehicle has bleached white, and the mirror has run like candle wax.
                  pl: >-
                    Śpisz za kołem, z czapką na oczach. Do rana druga strona wozu płowieje na biało,
                    a lusterko spływa jak świeca.
              - damage: 1

  - id: long-second-runner
    scene: [scientist]
    text:
      en: >-
        She wears a lab coat and one shoe, and she is nine metres ahead of the fire. She threw the
        switch; then she ran for the crèche. Teodor has watched his mother take four steps. He is
        twice her age now, and each morning he puts on a red jumper like the one that she is looking
        for. She would make it, he says, in a few centuries, but there is a cable across the floor
        and she has not seen it. Someone could go in and move it. Or there is the billboard: he has
        paint for three words, and has been unable to choose them.
      pl: >-
        Ma na sobie fartuch i jeden but, a nad ogniem dziewięć metrów przewagi. To ona przerzuciła
        dźwignię; potem pobiegła do przedszkola. Teodor widział, jak jego matka robi cztery kroki.
        Jest już od niej dwa razy starszy i co rano wkłada czerwony sweter, taki, za jakim ona się
        rozgląda. Zdążyłaby, mówi, za kilka stuleci, ale w poprzek podłogi leży kabel, którego nie
        zauważyła. Ktoś mógłby tam wejść i go odsunąć. Jest jeszcze tablica: farby wystarczy na trzy
        słowa, a on od lat nie umie ich wybrać.
    do:
      - choose:
          - id: cable
            label: {en: Go in and move the cable, pl: Wejdź i odsuń kabel}
            do:
              - test: survival
                difficulty: 3
                success:
                  - say:
                      en: >-
                        In along the quickest seam, a kick, and out. For one heartbeat you hear the
                        roar, and a woman shouting "Teo". You tell him how it sounded. Nothing will
                        seem fast or difficult again.
                      pl: >-
                        Najszybszą żyłą do środka, kopniak i z powrotem. Przez jedno uderzenie serca
                        słyszysz ryk i kobietę, która woła: „Teo!”. Opowiadasz mu, jak to brzmiało.
                        Nic już nie wyda ci się szybkie ani trudne.
                  - upgrade
                  - gain: {xp: 2}
                  - radiation: 1
                failure:
                  - say:
                      en: >-
                        You move the cable, and then you stumble, only for an instant. Overhead the
                        sun goes round like a thrown plate. When you climb out, Teodor has grown a
                        beard and kept your dinner.
                      pl: >-
                        Odsuwasz kabel, a potem się potykasz, tylko na mgnienie. Słońce śmiga nad
                        tobą jak rzucony talerz. Kiedy wychodzisz, Teodor ma brodę i wciąż trzyma
                        dla ciebie kolację.
                  - gain: {xp: 1}
                  - radiation: 3
                  - lost
          - id: words
            label: {en: Help him choose the three words, pl: Pomóż mu wybrać trzy słowa}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It takes all night to talk him out of the obvious three. The board says I'M
                        SAFE. JUMP. He gives you the stores that he was saving for her; she will
                        want fresh ones.
                      pl: >-
                        Całą noc odwodzisz go od tych najbardziej oczywistych. Na tablicy staje:
                        JESTEM BEZPIECZNY. SKACZ. Teodor oddaje ci zapasy, które dla niej odkładał;
                        i tak będzie wolała świeże.
                  - gain: {any: 3, xp: 2}
                failure:
                  - say:
                      en: >-
                        You argue until the paint skins over, with the light on your necks. In the
                        end he writes HELLO, IT'S ME, and you have not the heart to mention the
                        cable.
                      pl: >-
                        Spieracie się w tym blasku, aż farba zachodzi kożuchem. W końcu Teodor pisze
                        MAMO, TO JA, a ty nie masz serca przypominać o kablu.
                  - radiation: 2

  - id: long-second-orchard
    scene: [elder, crates]
    text:
      en: >-
        The blast went through the stores first, so the stores are on the outside. They hang over
        the crater in a great ring: rifles, kettles, boots, a crate of morphine, all brand new.
        Teodor calls it the orchard. Every piece is still doing about the speed of sound, and
        remembers this the moment it leaves the slow air. The trick is to shoot one so that it
        tumbles out backwards, towards the dune. You fire after breakfast and the bullet gets there
        around teatime. Otherwise you can stand by the dune with a mattress, and wait for windfalls.
      pl: >-
        Podmuch przeszedł najpierw przez magazyn, więc magazyn jest na wierzchu. Wisi nad kraterem
        wielkim wieńcem: karabiny, czajniki, buty, skrzynka morfiny, wszystko nowiutkie. Teodor mówi
        na to „sad”. Każda rzecz nadal leci mniej więcej z prędkością dźwięku i przypomina sobie
        o tym, gdy tylko opuści wolne powietrze. Sztuka polega na tym, żeby ją zestrzelić prosto
        w wydmę. Strzela się po śniadaniu, kula dociera na podwieczorek. Można też stanąć pod wydmą
        z materacem i czekać na spady.
    do:
      - choose:
          - id: shoot
            label: {en: Shoot down a ripe one, pl: Zestrzel coś dojrzałego}
            cost: {ammo: 1}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: >-
                        At ten past four your bullet kisses a locker, which cannons off a second.
                        You dig them both out of the dune, still warm from the day the world ended.
                      pl: >-
                        Dziesięć po czwartej twoja kula muska szafkę, a ta karambolem zabiera drugą.
                        Wykopujesz obie z wydmy, jeszcze ciepłe od końca świata.
                  - draw-gear: 2
                    working: true
                  - gain: {meds: 1}
                failure:
                  - say:
                      en: >-
                        You have the whole afternoon to watch yourself miss, and to work out that
                        the safe you will hit instead is going to land on your vehicle. You move the
                        vehicle. You were wrong.
                      pl: >-
                        Masz całe popołudnie, żeby oglądać swoje pudło i wyliczyć, że trafiony przez
                        pomyłkę sejf spadnie ci na wóz. Przestawiasz wóz. W obliczeniach był błąd.
                  - wreck
                  - gain: {any: 2}
          - id: windfall
            label: {en: Take the mattress, pl: Weź materac}
            do:
              - roll:
                  - up-to: 2
                    do:
                      - say:
                          en: >-
                            It is a fire extinguisher. You learn this later, from Teodor, who reads
                            the maker's name off your chest.
                          pl: >-
                            To gaśnica. Dowiadujesz się o tym później, od Teodora, który odczytuje
                            nazwę producenta z twoich żeber.
                      - injury: 1
                  - up-to: 5
                    do:
                      - say:
                          en: >-
                            The canteen comes in, a tin at a time, for most of an hour. You stop a
                            good deal of it, some with the mattress.
                          pl: >-
                            Przez blisko godzinę nadlatuje stołówka, puszka po puszce. Udaje ci się
                            zatrzymać sporą część, niektóre nawet materacem.
                      - gain: {any: 4}
                      - wounds: 2
                  - up-to: 8
                    do:
                      - say:
                          en: >-
                            A padded case skips twice off the dune, spends itself in the sea and
                            washes up at your feet. Teodor, who has waited years for that one,
                            congratulates you stiffly.
                          pl: >-
                            Wyściełana walizka odbija się dwa razy od wydmy, wytraca pęd w morzu
                            i przypływa ci pod nogi. Teodor, który czekał na nią od lat, gratuluje
                            ci dość chłodno.
                      - draw-gear: 1
                        working: true
                      - gain: {meds: 2}

  - id: long-second-clock
    scene: [reactor, alarm]
    text:
      en: >-
        You feel your way down from one pocket of quick air to the next, throwing something ahead of
        you at every step. The machine is in a side gallery, humming one very low note. It holds
        twelve steel capsules in a ring, like a clock face. Eleven are keeping the explosion where
        it is, and the twelfth is a spare. The labels have bleached blank. Beside the ring a
        security robot is frozen in mid-stride, and as you come close you see its foot begin to
        descend. Time is nearly normal here. That had seemed like good news.
      pl: >-
        Schodzisz po omacku od jednej kieszeni szybkiego powietrza do drugiej, co krok rzucając coś
        przed siebie. Maszyna stoi w bocznym chodniku i buczy na jednej, bardzo niskiej nucie. Tkwi
        w niej dwanaście stalowych kapsuł, w kręgu, jak na tarczy zegara. Jedenaście trzyma wybuch
        w miejscu, dwunasta jest zapasowa. Etykiety wyblakły do czysta. Obok zastygł w pół kroku
        robot strażniczy, a kiedy podchodzisz, jego stopa zaczyna opadać. Czas płynie tu prawie
        normalnie. Jeszcze przed chwilą wydawało się to dobrą wiadomością.
    do:
      - choose:
          - id: quick
            label:
              en: Find the spare before that foot lands
              pl: "Znajdź zapasową, zanim stopa opadnie"
            do:
              - test: tech
                difficulty: 3
                success:
                  - say:
                      en: >-
                        Eleven are warm. You twist out the cold one, and are back on the rim a
                        moment before you decide to leave.
                      pl: >-
                        Jedenaście jest ciepłych. Wykręcasz zimną i stajesz na krawędzi krateru
                        chwilę przed tym, jak postanawiasz wracać.
                  - take-special: borrowed-second
                  - gain: {xp: 2}
                failure:
                  - say:
                      en: >-
                        Not that one. In the instant before you ram it back, the explosion takes a
                        step towards you, and you see all the bones in your hands.
                      pl: >-
                        Nie ta. Zanim wbijasz ją z powrotem, wybuch robi krok w twoją stronę
                        i możesz sobie policzyć wszystkie kości dłoni.
                  - radiation: 4
          - id: robot
            label: {en: Deal with the robot first, pl: Najpierw zajmij się robotem}
            do:
              - fight:
                  type: machine
                  figure: robot
                  health: 5
                  attack: melee
                  dice: [red, green, white]
                  irradiating: true
                  rewards: {xp: 2}
                  defeated:
                    - say:
                        en: >-
                          It topples into a slow patch, where it will be falling over for years.
                          With the leisure to trace the wiring, you find the capsule that is
                          connected to nothing.
                        pl: >-
                          Wali się w wolne powietrze, gdzie będzie upadał jeszcze przez lata. Teraz
                          możesz spokojnie prześledzić przewody i znaleźć kapsułę, która nie jest do
                          niczego podłączona.
                    - take-special: borrowed-second
                  survives:
                    - say:
                        en: >-
                          It throws you off the premises. The flight passes through a slow patch,
                          and Teodor comes out on several mornings to see how you are getting on.
                        pl: >-
                          Wyrzuca cię z terenu zakładu. Tor lotu wiedzie przez wolne powietrze, więc
                          Teodor przez kilka poranków wychodzi popatrzeć, jak ci idzie.
                    - lost
                name: {en: Night Watchman, pl: Nocny stróż}
                icon: robot-golem
