destination-card:
  - id: the-horizontal
    destination: tasmania
    name: {en: The Horizontal, pl: Las poziomy}
    icon: vines
    scene: [tasmania, rain, hut]
    description:
      en: >-
        There is a Tasmanian tree that grows up, falls over and grows up again from there. It has
        done this to Launceston. People live on top, on a springy green floor, with a whole city in
        the dark beneath their beds.
      pl: >-
        Jest na Tasmanii drzewo, które rośnie, kładzie się i z tego miejsca rośnie znowu. Zrobiło to
        z Launceston. Ludzie mieszkają na wierzchu, na sprężystej zielonej podłodze, a pod łóżkami
        mają całe miasto, pogrążone w ciemności.
    glance: the-horizontal-glance
    choices:
      - id: clock
        label: {en: Find out who winds the clock, pl: "Sprawdź, kto nakręca zegar"}
        story: the-horizontal-clock
        when:
          either:
            - {deed: the-horizontal-hole}
            - {carries: [rope, hammock, net]}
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

story:
  - id: the-horizontal-glance
    scene: [drover, hut]
    text:
      en: >-
        The chart shows a city. You see a mossy plain, fifteen metres above the river, with smoke
        rising from huts and the tip of a steeple being used to tether a goat. You climb a ladder
        and step out. It is like walking on a mattress. A woman with tennis racquets strapped to her
        feet shouts at you to keep to the dark green; or possibly off it, for the wind is against
        her. Then, directly under your boots and a long way down, a town clock strikes eleven. You
        check. It is right.
      pl: >-
        Na mapie jest miasto. Ty widzisz omszałą równinę piętnaście metrów nad rzeką, dym z chat
        i czubek kościelnej wieży, do którego uwiązano kozę. Wchodzisz po drabinie i stawiasz
        pierwszy krok. Idzie się jak po materacu. Kobieta z rakietami tenisowymi na nogach krzyczy,
        żeby trzymać się ciemnozielonego, a może z dala od ciemnozielonego; wiatr jej nie sprzyja.
        Nagle dokładnie pod twoimi butami, bardzo głęboko, miejski zegar wybija jedenastą.
        Sprawdzasz. Dobrze chodzi.
    do:
      - test: survival
        difficulty: 2
        success:
          - say:
              en: >-
                You follow the goat droppings, on the principle that the goat is still here. The
                woman is impressed. She wrings you a drink out of the lawn, the sweetest that you
                have ever had.
              pl: >-
                Idziesz po kozich bobkach, wychodząc z założenia, że koza wciąż tu jest. Kobieta
                kiwa z uznaniem głową i wyżyma ci z trawnika najsłodszą wodę, jaką znasz.
          - gain: {water: 2}
        failure:
          - say:
              en: >-
                Off it, then. You go down through forty years of branches and stop on the roof of a
                bus. They haul you out, delighted. Nobody has found a way through in ages.
              pl: >-
                Czyli jednak z dala. Lecisz przez czterdzieści roczników gałęzi i zatrzymujesz się
                na dachu autobusu. Wyciągają cię zachwyceni. Od lat nikt nie znalazł przejścia na
                dół.
          - remember: the-horizontal-hole
          - wounds: 2

  - id: the-horizontal-clock
    scene: [ruins, night, matriarch]
    text:
      en: >-
        Down here it has not rained since the Scourge. Cars wait at the lights. Every shop window is
        whole, and glow-worms hang from the roof of branches in such numbers that the old woman on
        the post office steps takes them for the stars. She is Miss Alcott, and she was told to stay
        indoors until further notice. She comes out only to wind the clock. "It has been a very long
        night," she says. "Is there any news?" Her knees are going, and there are ninety steps. She
        has the keys to the whole street in her handbag.
      pl: >-
        Tu na dole nie padało od Dopustu. Samochody czekają na światłach. Wszystkie witryny są całe,
        a ze stropu gałęzi zwisa tyle świecących larw, że staruszka na schodach poczty bierze je za
        gwiazdy. To panna Alcott. Kazano jej nie opuszczać domu do odwołania, więc wychodzi tylko
        nakręcić zegar. „Bardzo długa ta noc” – mówi. „Czy są jakieś wiadomości?” Kolana już jej nie
        słuchają, a stopni jest dziewięćdziesiąt. W torebce nosi klucze do całej ulicy.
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
                        She goes up on your back, with her eyes shut, and opens them on a goat.
                        "Well," she says, after a time. "Somebody might have said." She gives you
                        the handbag.
                      pl: >-
                        Wjeżdża na górę na twoich plecach, z zamkniętymi oczami, a gdy je otwiera,
                        widzi kozę. „No proszę” – mówi po chwili. „Mógł ktoś uprzedzić”. Oddaje ci
                        torebkę.
                  - gain: {xp: 1}
                  - draw-gear: 2
                    working: true
                failure:
                  - say:
                      en: >-
                        She says that she will wait for something official, and goes in, taking the
                        lamp. One street looks much like another by glow-worm. You hear the clock
                        strike a great many times.
                      pl: >-
                        Oświadcza, że zaczeka na oficjalny komunikat, i wchodzi do środka razem
                        z lampą. Przy świetle larw wszystkie ulice wyglądają tak samo. Słyszysz, jak
                        zegar bije jeszcze bardzo wiele razy.
                  - lost
          - id: winder
            label: {en: Leave her the night and see to the clock, pl: Zostaw jej tę noc i zajmij się zegarem}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        With a bicycle and some chain, you bring the winding down to street level.
                        She unlocks the chemist's and the hardware shop, and writes down what you
                        take, for when the owners get back.
                      pl: >-
                        Z roweru i kawałka łańcucha robisz naciąg na poziomie ulicy. Panna Alcott
                        otwiera ci aptekę i sklep żelazny, po czym spisuje, co bierzesz, na wypadek
                        powrotu właścicieli.
                  - gain: {meds: 2}
                  - draw-gear: 1
                    working: true
                failure:
                  - say:
                      en: >-
                        The clock strikes thirty-one and throws a cog at you. You give up something
                        of your own to get it going again, four minutes slow. She thanks you, and
                        will never forgive it.
                      pl: >-
                        Zegar bije trzydzieści jeden razy i ciska w ciebie zębatką. Żeby ruszył,
                        poświęcasz część własnego sprzętu. Późni się cztery minuty. Panna Alcott
                        dziękuje i nigdy ci tego nie wybaczy.
                  - break-gear: 1
                  - wounds: 1

  - id: the-horizontal-gang
    scene: [forest, rain, mechanic]
    text:
      en: >-
        The gang has been cutting a shaft towards a petrol station since the winter. Every trunk in
        the Horizontal is bent like a bow under the weight of all the others, and has been for
        decades, so the art lies in knowing where it will go. The forewoman, Bev, has a dent in her
        forehead that would hold an egg. They are down to the last one, thick as a barrel and
        humming slightly. "Guest's honour," she says, and hands you the billhook. Across the river
        you can see a man-shaped gap in a hedge.
      pl: >-
        Rębacze od zimy drążą szyb do stacji benzynowej. Każdy pień w tym lesie jest od
        dziesięcioleci napięty jak łuk pod ciężarem pozostałych, więc cała sztuka polega na tym,
        żeby wiedzieć, dokąd poleci. Brygadzistka Bev ma w czole dołek, w którym ustałoby jajko.
        Został ostatni pień, gruby jak beczka. Cicho buczy. „Gość ma pierwszeństwo” – mówi Bev
        i podaje ci tasak. Za rzeką widać żywopłot z dziurą w kształcie człowieka.
    do:
      - test: blades
        difficulty: 2
        success:
          - say:
              en: >-
                It goes off like a cannon, away from you. Daylight falls on four pumps and a sign
                that offers a free coffee. By custom the one who cuts through fills up first.
              pl: >-
                Strzela jak z armaty, w przeciwną stronę. Światło dnia pada na cztery dystrybutory
                i reklamę darmowej kawy. Zgodnie ze zwyczajem kto się przebił, ten pierwszy tankuje.
          - gain: {fuel: 4, xp: 1}
          - remember: the-horizontal-hole
        failure:
          - story: the-horizontal-creak

  - id: the-horizontal-creak
    scene: [forest, storm, child]
    text:
      en: >-
        The blade goes in halfway, and the hum rises by an octave. Everything stops. You have the
        cut wedged open with the billhook and your own weight, and you can feel the whole forest
        leaning on the other side. Bev has got most of the gang up the ladder, but her nephew is
        below you, pinned by the trouser leg, sawing at it with a spoon. "If you let go, it'll have
        him," she says quietly. "If you don't, it'll have you in about a minute. I'm not telling you
        anything. I'm just saying."
      pl: >-
        Ostrze wchodzi do połowy i buczenie skacze o oktawę. Wszystko zamiera. Klinujesz nacięcie
        tasakiem i własnym ciężarem, czując, jak z drugiej strony napiera cały las. Bev zdążyła
        wygonić brygadę na drabinę, ale pod tobą tkwi jej siostrzeniec, przytrzaśnięty za nogawkę,
        i piłuje ją łyżką. „Jak puścisz, dostanie on” – mówi cicho Bev. „Jak nie puścisz, to za
        minutę ty. Ja ci nic nie każę. Ja tylko mówię”.
    do:
      - choose:
          - id: hold
            label: {en: Hold on, pl: Trzymaj}
            do:
              - say:
                  en: >-
                    He gets out of his trousers with a second to spare. You see a good deal of
                    northern Tasmania, briefly. The gang fills your cans, and names the new gap in
                    the hedge after you.
                  pl: >-
                    Chłopak wyskakuje ze spodni w ostatniej sekundzie. Przez krótką chwilę oglądasz
                    spory kawał północnej Tasmanii. Brygada napełnia ci kanistry, a nową dziurę
                    w żywopłocie nazywa twoim imieniem.
              - gain: {fuel: 2, xp: 1}
              - remember: the-horizontal-hole
              - wounds: 4
          - id: jump
            label: {en: Jump clear, pl: Odskocz}
            do:
              - say:
                  en: >-
                    He will walk again, Bev thinks, though not on this stuff. She says that anyone
                    would have done the same. Then she holds out her hand until you understand, and
                    pay for the doctor.
                  pl: >-
                    Będzie jeszcze chodził, sądzi Bev, choć już nie po tym lesie. Mówi, że każdy
                    zrobiłby to samo. Potem trzyma wyciągniętą dłoń, aż zrozumiesz i dołożysz się do
                    lekarza.
              - remember: the-horizontal-hole
              - lose: {any: 1}

  - id: the-horizontal-gorge
    scene: [gorge, rain, fisher, fisher]
    text:
      en: >-
        The Gorge is the one place where the trees have not met, and the old chairlift still crosses
        it. The giant crayfish were the size of terriers even before the Scourge, and they never
        stop growing. Two sisters run the fishery. One works the winch, and the other explains that
        you will sit in the chair with your feet in the water, and that "bait" is an ugly word. The
        one that they are after is called the Alderman. He has lived in the municipal swimming pool
        for fifty years, among the belongings of previous assistants.
      pl: >-
        Wąwóz to jedyne miejsce, nad którym drzewa się nie zeszły, i wciąż wisi tam stary wyciąg
        krzesełkowy. Tutejsze raki już przed Dopustem były wielkości teriera, a rosną przez całe
        życie. Połowem zajmują się dwie siostry. Jedna kręci korbą, druga tłumaczy, że posiedzisz na
        krzesełku z nogami w wodzie i że „przynęta” to brzydkie słowo. Ten, na którego się
        zasadzają, nazywa się Radny. Od pięćdziesięciu lat mieszka w miejskim basenie, wśród dobytku
        poprzednich pomocników.
    do:
      - choose:
          - id: dive
            label: {en: Go in after him, pl: Zejdź po niego pod wodę}
            do: [story: the-horizontal-alderman]
          - id: chair
            label: {en: Sit in the chair and dangle, pl: Usiądź i machaj nogami}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You feel the water move, and lift your feet. He takes the chair instead, and
                        leaves a claw in it as the winch goes up. It feeds eleven, and the shell
                        makes a hat.
                      pl: >-
                        Czujesz ruch wody i podrywasz nogi. Radny łapie krzesełko, a kiedy korba
                        rusza, zostawia w nim szczypce. Najada się jedenaście osób, a ze skorupy
                        wychodzi nakrycie głowy.
                  - take-gear: crab-helmet
                  - heal: 2
                failure:
                  - say:
                      en: >-
                        You are thinking how peaceful it is when the chair leaves the cable. The
                        last thing that you hear is one sister telling the other to put the sign
                        back up.
                      pl: >-
                        Właśnie myślisz, jak tu spokojnie, kiedy krzesełko rozstaje się z liną.
                        Słyszysz jeszcze, jak jedna siostra każe drugiej wywiesić z powrotem
                        ogłoszenie o pracy.
                  - story: the-horizontal-alderman

  - id: the-horizontal-alderman
    scene: [underwater, crab]
    aquatic: true
    text:
      en: >-
        The water is the colour of strong tea and cold enough to ring. You sink past a notice
        forbidding running, bombing and petting. The floor of the deep end is laid out with boots,
        in pairs, and rifles, and a row of watches; he is a tidy animal. You look about for him, and
        steady yourself against a blue, mossy boulder that is blocking the steps. A long feeler
        comes over your shoulder and goes gently across your face, like that of a blind relative
        working out whose child you are.
      pl: >-
        Woda ma kolor mocnej herbaty i jest tak zimna, że dzwoni w uszach. Opadasz obok tabliczki
        z zakazem biegania i skoków na bombę. Na dnie głębokiej części stoją buty, parami, dalej
        karabiny i rządek zegarków; to porządne zwierzę. Rozglądasz się za nim, oparłszy dłoń
        o siny, omszały głaz, który tarasuje schodki. Znad twojego ramienia wysuwa się długi czułek
        i delikatnie obmacuje ci twarz, jak niewidoma ciotka, która ustala, czyje to dziecko.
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
                  There is a soft place behind the head. The sisters winch up the Alderman, then his
                  collection, then you. They are a little sad. They had been after him since they
                  were girls.
                pl: >-
                  Za głową ma miękkie miejsce. Siostry wyciągają Radnego, potem jego zbiory, a potem
                  ciebie. Są trochę smutne. Polowały na niego od dziecka.
            - heal: 2
          survives:
            - say:
                en: >-
                  He turns you over twice, finds you undersized and puts you back. On the way up,
                  your hand closes on something from the collection.
                pl: >-
                  Obraca cię dwa razy, uznaje za sztukę niewymiarową i wypuszcza. W drodze na
                  powierzchnię twoja dłoń zaciska się na czymś z jego zbiorów.
            - draw-gear: 1
        name: {en: The Alderman, pl: Radny}
        icon: crab-claw
        aquatic: true
