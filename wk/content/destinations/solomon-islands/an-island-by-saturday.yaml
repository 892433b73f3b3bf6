destination-card:
  - id: an-island-by-saturday
    destination: solomon-islands
    name: {en: An Island by Saturday, pl: Wyspa na sobotę}
    icon: primitive-necklace
    scene: [village, day, islander]
    description:
      en: >-
        The saltwater people of Langalanga have always built their own islands, and their shell
        money has outlived every bank on earth. There is a wedding on Saturday. The groom has
        promised an island, and it is still mostly underwater.
      pl: >-
        Ludzie słonej wody z Langalangi od zawsze sami budują sobie wyspy, a ich muszlowy pieniądz
        przeżył wszystkie banki świata. W sobotę wesele. Pan młody obiecał wyspę, która na razie
        jest głównie pod wodą.
    flavour:
      en: The sea rose. They added another layer.
      pl: Morze się podniosło. Dołożyli warstwę.
    glance: an-island-by-saturday-glance
    choices:
      - id: build
        label: {en: Help the groom finish the island, pl: Pomóż panu młodemu skończyć wyspę}
        story: an-island-by-saturday-build
      - id: levellers
        label: {en: Keep the Levellers from the feast, pl: Nie wpuść Zrównywaczy na wesele}
        story: an-island-by-saturday-levellers
      - id: shell
        label: {en: Dive for red shell, pl: Zanurkuj po czerwone muszle}
        story: an-island-by-saturday-shell
        when:
          either:
            - {deed: an-island-by-saturday-kin}
            - {knight: aquatic}
            - {carries: [diving-mask, aqualung, diving-kit, gills]}

deed:
  - id: an-island-by-saturday-kin
    name:
      en: the bride's family counts you as a cousin
      pl: rodzina panny młodej uważa cię za swoją krew

story:
  - id: an-island-by-saturday-glance
    scene: [matriarch]
    text:
      en: >-
        The lagoon is full of islands with corners. They are built of coral, engine blocks and dead
        tanks, fitted so closely that you could not get a knife in, and from every one comes the
        tick of women drilling beads. A canoe the length of a street draws alongside. Under its
        umbrella sits Agnes Fa'alimae, mother of the bride and, in effect, the central bank. "Whose
        side are you?" she asks. You say that you are just passing. "Nobody is just passing this
        week. Bride's side brings a present. Groom's side carries rocks."
      pl: >-
        Laguna jest pełna wysp z narożnikami. Zbudowano je z koralu, bloków silników i martwych
        czołgów, spasowanych tak, że noża nie wciśniesz, a z każdej dobiega cykanie: kobiety wiercą
        paciorki. Do burty dobija czółno długie jak ulica. Pod parasolem siedzi Agnes Fa'alimae,
        matka panny młodej i w praktyce bank centralny. „Ty z czyjej strony?” – pyta. Mówisz, że
        tylko przepływasz. „W tym tygodniu nikt tylko nie przepływa. Strona panny młodej daje
        prezent. Strona pana młodego wozi kamienie”.
    do:
      - choose:
          - id: bride
            label: {en: Bride's side, pl: Ze strony panny młodej}
            cost: {value: 2}
            do:
              - say:
                  en: >-
                    She values it at a glance, to the bead, and finds that you are descended from a
                    great-aunt who was blown off course. Cousins eat first.
                  pl: >-
                    Wycenia prezent jednym spojrzeniem, co do paciorka, i ustala, że pochodzisz od
                    ciotecznej babki, którą kiedyś zniosło z kursu. Rodzina je pierwsza.
              - remember: an-island-by-saturday-kin
              - heal: 2
          - id: groom
            label: {en: Groom's side, pl: Ze strony pana młodego}
            do:
              - say:
                  en: >-
                    Your ship is loaded with rocks until the deck is awash. The groom's uncles are
                    good shipwrights, and see to her afterwards. Nobody sees to your back.
                  pl: >-
                    Ładują ci na statek kamienie, aż woda wchodzi na pokład. Wujowie pana młodego są
                    dobrymi szkutnikami i potem doprowadzają go do porządku. Twoim krzyżem nie
                    zajmuje się nikt.
              - patch: 1
              - wounds: 1

  - id: an-island-by-saturday-build
    scene: [solomon-islands, day, fisher]
    text:
      en: >-
        Moses Waleilia is standing on his island, up to the waist. He is a gentle young man who said
        something large at a party. He has been at it for three years, and what it needs now is one
        big piece in the middle. He has the piece: a tank landing ship, on the reef, upright and
        full of sand. If it could be floated on Friday's tide it would only have to travel six
        hundred yards, and sink in the right place. Lydia paddles by now and then, not looking. She
        has told him that she would live on a raft.
      pl: >-
        Moses Waleilia stoi na swojej wyspie, po pas w wodzie. To łagodny chłopak, który kiedyś na
        zabawie powiedział o jedno zdanie za dużo. Buduje od trzech lat i brakuje mu już tylko
        dużego kawałka na środek. Kawałek ma upatrzony: okręt desantowy, który stoi na rafie, pełen
        piasku. Gdyby go podnieść z piątkowym przypływem, musiałby przepłynąć ledwie pół kilometra i
        zatonąć, gdzie trzeba. Lydia co jakiś czas mija ich czółnem i nie patrzy. Mówiła mu, że
        zamieszkałaby i na tratwie.
    do:
      - choose:
          - id: pumps
            label: {en: Run the pumps on your own fuel, pl: Puść pompy na własnym paliwie}
            cost: {fuel: 2}
            do:
              - say:
                  en: >-
                    They hammer all night. At four in the morning she belches, shudders and comes
                    off the reef, with Moses running up and down the deck in tears.
                  pl: >-
                    Łomoczą całą noc. O czwartej nad ranem okręt beka, wzdryga się i schodzi z rafy,
                    a Moses biega po pokładzie i płacze.
              - story: an-island-by-saturday-adrift
          - id: drums
            label: {en: Lift her with empty drums, pl: Podnieś go pustymi beczkami}
            do:
              - test: tech
                difficulty: 2
                success: [story: an-island-by-saturday-adrift]
                failure:
                  - say:
                      en: >-
                        The drums come up without the ship, one of them under you. They are married
                        on Saturday at low tide, quickly, and Lydia laughs so much that she has to
                        be asked twice.
                      pl: >-
                        Beczki wypływają bez okrętu, jedna prosto pod tobą. Ślub odbywa się w sobotę
                        podczas odpływu, w pośpiechu, a Lydia tak się śmieje, że trzeba ją pytać dwa
                        razy.
                  - gain: {xp: 1, water: 1}
                  - wounds: 2

  - id: an-island-by-saturday-adrift
    scene: [deck, day, fisher]
    text:
      en: >-
        Four thousand tons are now loose in the lagoon, with you on top. There is no rudder. There
        is a charge of fishing dynamite in the bilge, a length of fuse, and Moses, holding the
        matches and looking at you with perfect trust. The tide is carrying you past his island at a
        brisk walk and on towards that of his future mother-in-law, who has come out to her jetty
        and folded her arms. It is a matter of reading the water, and of saying "now".
      pl: >-
        Cztery tysiące ton dryfują po lagunie, a ty na nich. Steru nie ma. Jest ładunek rybackiego
        dynamitu w zęzie, kawałek lontu i Moses, który trzyma zapałki i patrzy na ciebie z
        bezgraniczną ufnością. Prąd niesie was żwawym krokiem obok jego wyspy, w stronę wyspy
        przyszłej teściowej, która wyszła na pomost i założyła ręce. Cała sztuka w tym, żeby dobrze
        odczytać wodę i powiedzieć „teraz”.
    do:
      - test: survival
        difficulty: 1
        success:
          - say:
              en: >-
                She sits down exactly in the gap. By Saturday there is soil on her, a house and one
                palm tree, held up by a cousin. Moses gives you whatever was in the hold.
              pl: >-
                Okręt siada dokładnie w luce. W sobotę jest już na nim ziemia, dom i jedna palma,
                podtrzymywana przez kuzyna. Moses oddaje ci wszystko, co było w ładowni.
          - draw-gear: 1
            working: true
          - gain: {xp: 2, ammo: 2}
        failure:
          - say:
              en: >-
                A little late. The young couple will be living ten feet from Agnes, who is delighted
                and rewards you. Moses thanks you too, after a while.
              pl: >-
                Odrobinę za późno. Młodzi zamieszkają trzy metry od Agnes, która jest zachwycona i
                hojnie ci to wynagradza. Moses też dziękuje, po dłuższej chwili.
          - gain: {any: 3}

  - id: an-island-by-saturday-levellers
    scene: [village, night, zealot]
    text:
      en: >-
        The Levellers hold that the sea was sent to cover the earth, and that building islands is
        answering back. They come at night in a black dredger and take them away. Their prophet,
        Brother Plimsoll, has announced that he will attend the wedding. The bride has asked you to
        deal with it, as all her brothers are in the choir. Lydia shows you the channel, the sandbar
        and her grandfather's war club. "Not during the vows," she says. At the first hymn a row of
        iron buckets comes round the point, with a man preaching from the top one.
      pl: >-
        Zrównywacze głoszą, że morze zesłano, by pokryło ziemię, a budowanie wysp to pyskowanie.
        Przypływają nocą czarną pogłębiarką i je zabierają. Ich prorok, brat Plimsoll, zapowiedział
        się na ślub. Panna młoda prosi, żeby się tym zająć, bo wszyscy jej bracia śpiewają w chórze.
        Lydia pokazuje ci kanał, łachę i maczugę dziadka. „Byle nie w czasie przysięgi” – mówi. Przy
        pierwszej pieśni zza cypla wysuwa się rząd żelaznych czerpaków, a z najwyższego ktoś
        wygłasza kazanie.
    do:
      - choose:
          - id: pin
            label:
              en: Shoot the pin out of the bucket chain
              pl: Wystrzel sworzeń z łańcucha czerpaków
            cost: {ammo: 1}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You time it for the Amen. The chain runs out and dumps a year's stolen
                        islands on the sandbar in one heap, with the prophet on top. He has made
                        land. His flock leave him there.
                      pl: >-
                        Strzelasz równo z „amen”. Łańcuch puszcza i wysypuje na łachę kradzione
                        przez rok wyspy, z prorokiem na czubku. Stworzył ląd. Wierni go tam
                        zostawiają.
                  - gain: {xp: 2, fuel: 3, any: 1}
                failure:
                  - say:
                      en: >-
                        The shot rings out just after "speak now", and causes a misunderstanding. By
                        the time it is cleared up the dredger has eaten the cookhouse, and you are
                        asked to contribute.
                      pl: >-
                        Strzał pada tuż po słowach „niech przemówi teraz” i wywołuje
                        nieporozumienie. Zanim się ono wyjaśni, pogłębiarka zjada kuchnię, a ciebie
                        proszą o dorzucenie się do nowej.
                  - gain: {xp: 1}
                  - lose: {any: 2}
          - id: board
            label: {en: Ride a bucket up to the prophet, pl: Wjedź czerpakiem do proroka}
            do:
              - boon: {dice: [white], when: {attack: melee}}
              - fight:
                  type: human
                  figure: zealot
                  health: 5
                  attack: melee
                  dice: [green, green, white]
                  rewards: {xp: 2, fuel: 2}
                  defeated:
                    - say:
                        en: >-
                          He goes into the sea he thinks so much of, and calls for a rope. You are
                          back in time for the pig. The dredger makes a handsome wedding present,
                          less what you have pocketed.
                        pl: >-
                          Prorok wpada do morza, które tak sobie ceni, i woła o linę. Wracasz akurat
                          na prosiaka. Pogłębiarka to okazały prezent ślubny, nawet bez tego, co
                          zostaje w twoich kieszeniach.
                    - draw-gear: 1
                      working: true
                  survives:
                    - say:
                        en: >-
                          You go round with him three times, over the top and under the keel, until
                          the vows are done and the choir is free. It has twenty-two basses. They
                          save you some pig.
                        pl: >-
                          Robicie razem trzy okrążenia, górą i pod kilem, aż kończy się przysięga i
                          chór jest wolny. Samych basów ma dwudziestu dwóch. Zostawiają ci trochę
                          prosiaka.
                    - gain: {xp: 1}
                    - heal: 1
                name: {en: Brother Plimsoll, pl: Brat Plimsoll}
                icon: hooded-figure

  - id: an-island-by-saturday-shell
    scene: [underwater, plane-wreck]
    aquatic: true
    text:
      en: >-
        The bride price is ten strings short, and Agnes, who set it, would privately rather mint the
        difference than see her daughter cry. The best red shell grows at twelve fathoms, on a
        bomber. It is watched by a shark. "That is my grandfather," says Agnes. "He was a careful
        man and he has not changed. Take from the wing, and stop when he looks at you." You have
        half a basket when you see what is growing inside the cockpit, red as a cut and thick as
        plates. The light dims. Grandfather is looking at you.
      pl: >-
        Do ceny za pannę młodą brakuje dziesięciu sznurów, a Agnes, która sama ją ustaliła, woli po
        cichu dodrukować, niż patrzeć, jak córka płacze. Najlepsze czerwone muszle rosną na dwunastu
        sążniach, na bombowcu. Pilnuje ich rekin. „To mój dziadek” – mówi Agnes. „Był człowiekiem
        oszczędnym i nic się nie zmienił. Bierz ze skrzydła i przestań, kiedy na ciebie spojrzy”.
        Masz pół kosza, gdy dostrzegasz, co rośnie w kabinie: czerwone jak rana i grube jak talerze.
        Robi się ciemniej. Dziadek na ciebie patrzy.
    do:
      - choose:
          - id: cockpit
            label: {en: Just one from the cockpit, pl: Tylko jedną z kabiny}
            do:
              - when: {deed: an-island-by-saturday-kin}
                then:
                  - say:
                      en: >-
                        He comes close, smells the family on you, and for a moment pretends to be
                        interested in something on the other side of the reef.
                      pl: >-
                        Podpływa, wyczuwa w tobie rodzinę i przez chwilę udaje, że zainteresowało go
                        coś po drugiej stronie rafy.
                  - boon: {bonus: successes, by: 1}
              - test: blades
                difficulty: 3
                success:
                  - say:
                      en: >-
                        One twist of the knife and it is yours. Agnes turns it over in silence, then
                        adjusts the exchange rate. You are paid in a string as long as your arm, and
                        every trader in the lagoon stands up.
                      pl: >-
                        Jeden ruch noża i jest twoja. Agnes długo obraca ją w palcach, po czym
                        koryguje kurs waluty. Dostajesz sznur długi jak ramię, na którego widok
                        wstają wszyscy handlarze w lagunie.
                  - draw-gear: 1
                    working: true
                    aquatic: true
                  - gain: {any: 5, xp: 1}
                failure:
                  - say:
                      en: >-
                        He takes the basket, and a sample of you. Agnes looks at the marks while she
                        sews them up. "That's his signature," she says. "He did the same to the tax
                        man."
                      pl: >-
                        Dziadek odbiera ci kosz i pobiera próbkę z łydki. Agnes ogląda ślady,
                        zszywając je. „Jego podpis” – mówi. „Poborcy podatkowemu zrobił to samo”.
                  - gain: {xp: 1}
                  - wounds: 3
          - id: stop
            label: {en: Stop, pl: Przestań}
            do:
              - say:
                  en: >-
                    He sees you to the surface, like a shopkeeper. It comes to ten strings exactly,
                    and a short one over for you. At the wedding, a plate is put in the water for
                    him.
                  pl: >-
                    Odprowadza cię do powierzchni jak sklepikarz do drzwi. Wychodzi równo dziesięć
                    sznurów i jeden krótki dla ciebie. Na weselu spuszczają mu do wody osobny
                    talerz.
              - gain: {any: 4}
              - barter: 3
