story:
  - id: emerald-opening
    scene: [perth, dawn, road-train]
    text:
      en: >-
        The brochure says EMERALD SEAS: YOU'VE EARNED IT. It shows a lawn running down to a bay. The
        corner with the address is gone, but Mr Lovegrove, whose grandfather sold the lots, says
        that the papers are in an army bunker at Woomera, and twelve families have sold everything
        to believe him. The Wardens hold that the Scourge was a sentence and Australia is the gaol,
        and they take escapes personally. So Dot Pereira has all three trailers loaded by dawn.
        "Room for one more thing," she says, slapping Gloria's flank. "You're the escort. You pick,
        and they can hate you."
      pl: >-
        Folder głosi: EMERALD SEAS – NALEŻY CI SIĘ. Na zdjęciu trawnik schodzi do zatoki. Rogu z
        adresem brak, ale pan Lovegrove, którego dziadek sprzedawał te działki, twierdzi, że papiery
        leżą w wojskowym bunkrze w Woomerze, a dwanaście rodzin wyprzedało wszystko, żeby mu
        uwierzyć. Strażnicy uważają, że Dopust był wyrokiem, Australia jest więzieniem, a ucieczki
        biorą do siebie. Dlatego Dot Pereira ma o świcie załadowane wszystkie trzy naczepy. „Wejdzie
        jeszcze jedna rzecz” – mówi, klepiąc Glorię po burcie. „Ty tu eskortujesz. Ty wybierasz i na
        ciebie będą źli”.
    do:
      - choose:
          - id: seed
            label: {en: Six sacks of seed potatoes, pl: Sześć worków sadzeniaków}
            do:
              - say:
                  en: They are no use at all until there is somewhere to put them.
                  pl: Nie będzie z nich żadnego pożytku, dopóki nie znajdzie się dla nich ziemia.
              - remember: emerald-seed
          - id: piano
            label: {en: The widow Castellano's piano, pl: Pianino wdowy Castellano}
            do:
              - say:
                  en: Dot looks at you for some time, and then goes to find more rope.
                  pl: Dot przygląda ci się dłuższą chwilę, po czym idzie po więcej liny.
              - remember: emerald-piano
          - id: drums
            label: {en: Two more drums of water, pl: Dwie dodatkowe beczki wody}
            do:
              - say:
                  en: Everyone agrees that this is sensible, and nobody speaks to you until noon.
                  pl: >-
                    Wszyscy przyznają, że to rozsądne, i do południa nikt się do ciebie nie odzywa.
              - {advance: emerald-tanks, by: 2}
        party: true
      - story: emerald-list

  - id: emerald-list
    scene: [highway, dawn, matriarch]
    text:
      en: >-
        Dot has also made a list, on her arm. Wherever the place is, it is over water, and the
        Wardens will be on the quay to see them off. She has heard of some lifesavers who might row,
        a boat that the company never paid for, and a judge who isn't dead. All three are overseas.
        "I can drive without being watched," she says, "but I can't drive and shoot. Work it out."
      pl: >-
        Dot zrobiła też listę, na przedramieniu. Gdziekolwiek to miejsce jest, leży za wodą, a
        Strażnicy przyjdą na keję pomachać. Słyszała o ratownikach, którzy mogliby powiosłować, o
        łodzi, za którą spółka nigdy nie zapłaciła, i o sędzi, która jeszcze żyje. Wszystko to za
        morzem. „Prowadzić umiem bez nadzoru” – mówi – „ale nie umiem naraz prowadzić i strzelać.
        Pomyśl, jak to urządzić”.
    do: [hear: emerald-siding]

  - id: emerald-deserter
    scene: [mine, child]
    text:
      en: >-
        Outside Kalgoorlie, Dot checks the tyres with a hammer, and one of the spares says "ow".
        Inside it is a boy with a shaved head and a back like a ploughed field. His name is Penance.
        He has been a Warden since he was left on their step, and he would like to stop. He knows
        where the bands camp and how they signal. He also knows that they never give up on one of
        their own, and mentions it himself, looking at his feet.
      pl: >-
        Pod Kalgoorlie Dot ostukuje opony młotkiem i jedna z zapasowych mówi „au”. W środku siedzi
        chłopak z ogoloną głową i plecami jak zaorane pole. Na imię ma Penitencjusz. Jest
        Strażnikiem, odkąd podrzucono go im na próg, i chciałby przestać. Wie, gdzie bandy obozują i
        jak się zwołują. Wie też, że swoich nigdy nie odpuszczają, i sam o tym wspomina, patrząc pod
        nogi.
    do:
      - remember: emerald-past-kalgoorlie
      - choose:
          - id: keep
            label: {en: Vouch for him, pl: Poręcz za niego}
            do:
              - say:
                  en: >-
                    By evening he is Pen, and has drunk like a calf. Far off, a drum picks up its
                    pace.
                  pl: Wieczorem jest już Penem i pije jak cielę. Gdzieś daleko bęben przyspiesza.
              - remember: emerald-pen
              - remember: emerald-guardian
              - {advance: emerald-tanks, by: -1}
              - {move-figure: emerald-barefoot, towards: {figure: emerald-train}}
          - id: decoy
            label:
              en: Send him north to lay a false trail
              pl: Poślij go na północ, niech myli trop
            do:
              - say:
                  en: >-
                    He nods as though he had expected worse. That night you see his fire, very
                    small.
                  pl: >-
                    Kiwa głową, jakby spodziewał się czegoś gorszego. Nocą widzisz jego ognisko,
                    malutkie.
              - {put-figure: emerald-decoy, on: {space: e7}}

  - id: emerald-border
    scene: [cliffs, constable, roadblock]
    text:
      en: >-
        The state border at Eucla is a boom gate with two thousand kilometres of nothing on either
        side. Inspector Dunphy is the fifth of her family to keep it. She has a cap, a bin and a
        full rainwater tank, and she asks whether you are carrying any fruit, vegetables or honey.
        Nobody has ever had any. You can see in her face what it would mean to her, just once, to
        confiscate something.
      pl: >-
        Granica stanu w Eucli to szlaban, a po obu jego stronach dwa tysiące kilometrów niczego.
        Inspektor Dunphy pilnuje go jako piąta w rodzinie. Ma czapkę, kubeł i pełny zbiornik
        deszczówki, i pyta, czy przewozicie owoce, warzywa lub miód. Nikt nigdy nie przewoził. Widać
        po jej twarzy, ile by dla niej znaczyło choć raz w życiu coś skonfiskować.
    do:
      - remember: emerald-past-eucla
      - choose:
          - id: declare
            label: {en: Declare the potatoes, pl: Zgłoś ziemniaki}
            when: {deed: emerald-seed}
            do:
              - say:
                  en: >-
                    She weeps as she fills in the form, and tells you to help yourselves to the
                    tank.
                  pl: Wypełnia druk, płacząc, i każe wam brać ze zbiornika, ile chcecie.
              - forget: emerald-seed
              - {advance: emerald-tanks, by: 4}
            bot: {worth: 2}
          - id: plant
            label: {en: Let her find your cough drops, pl: Daj jej znaleźć pastylki na kaszel}
            cost: {meds: 1}
            do:
              - say:
                  en: >-
                    "Honey and lemon," she breathes. That is two offences. You get a hose as a
                    receipt.
                  pl: >-
                    „Miód i cytryna” – szepcze. To dwa wykroczenia. Zamiast pokwitowania dostajesz
                    wąż.
              - {advance: emerald-tanks, by: 2}
          - id: report
            label:
              en: Report the Exterminators for bananas
              pl: Donieś, że Zagładnicy wiozą banany
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: She unlocks a shed. In it, under a dust sheet, is an anti-tank gun.
                      pl: Otwiera szopę. W środku, pod pokrowcem, stoi działo przeciwpancerne.
                  - remove-figure: emerald-exterminators
                failure:
                  - say:
                      en: >-
                        A false declaration. She has the trailers unloaded in the sun, and counts
                        the spoons.
                      pl: >-
                        Fałszywe zgłoszenie. Każe rozładować naczepy w pełnym słońcu i liczy łyżki.
                  - {advance: emerald-tanks, by: -1}

  - id: emerald-small-print
    scene: [camp, elder]
    text:
      en: >-
        Near Ceduna, Mr Lovegrove asks to borrow your magnifying glass, and then does not use it. He
        knows what it says. Along the bottom of the lawn, in letters like dust, run the words
        "artist's impression". His grandfather never built anything. He bought wet land by post,
        sold it by the slice and died in Noosa. "There is land," Mr Lovegrove says. "I'm almost sure
        there is land. Only they've started choosing curtains." Behind him the children are playing
        a game called Marina.
      pl: >-
        Pod Ceduną pan Lovegrove prosi cię o lupę, po czym z niej nie korzysta. Wie, co tam jest
        napisane. Wzdłuż dołu trawnika biegną literki jak pył: „wizualizacja poglądowa”. Dziadek
        nigdy niczego nie zbudował. Kupował korespondencyjnie mokradła, sprzedawał je na plasterki i
        umarł w Noosie. „Ziemia jest” – mówi pan Lovegrove. „Prawie na pewno jest. Tylko że oni
        zaczęli już wybierać firanki”. Za jego plecami dzieci bawią się w marinę.
    do:
      - choose:
          - id: tell
            label: {en: Tell them all tonight, pl: Powiedz wszystkim jeszcze dziś}
            do:
              - remember: emerald-told
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: A long silence. "Well, I never liked golf," says the widow Castellano.
                      pl: Długa cisza. „I tak nie lubiłam golfa” – mówi wdowa Castellano.
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: The Hendersons get their bags down and start walking back to Perth.
                      pl: Hendersonowie zdejmują walizki i ruszają piechotą z powrotem do Perth.
                  - {advance: emerald-families, by: -1}
                  - advance: emerald-gone
          - id: hush
            label: {en: Put your thumb over the words, pl: Zasłoń te słowa kciukiem}
            do:
              - say:
                  en: Hope is good for mileage. He presses his last two cans of petrol on you.
                  pl: Na nadziei daleko się zajedzie. Wciska ci swoje ostatnie dwa kanistry.
              - remember: emerald-hushed
              - gain: {fuel: 2}
        party: true

  - id: emerald-windmill
    scene: [desert, windmill]
    text:
      en: >-
        The windmill has lost every blade but one, so you turn it by hand, and the bore groans like
        a cow in a tunnel. What comes up is warm, and smells of matches. Wired to the tower is a
        tobacco tin holding a pencil and a list of everyone who has drunk here, with where they were
        going. Nine say "the coast". The pipe is sucking air, but there is a bucket on a very long
        rope, and a ladder of sorts.
      pl: >-
        Wiatrak stracił wszystkie łopaty prócz jednej, więc kręcisz nim ręcznie, a odwiert stęka jak
        krowa w tunelu. To, co wypływa, jest ciepłe i pachnie zapałkami. Do wieży przydrutowano
        puszkę po tytoniu, a w niej ołówek i spis wszystkich, którzy tu pili, wraz z celem podróży.
        Dziewięć razy „wybrzeże”. Rura ciągnie już powietrze, ale jest jeszcze wiadro na bardzo
        długiej linie i coś w rodzaju drabiny.
    do:
      - remember: emerald-pumped
      - choose:
          - id: down
            label: {en: See what the nine dropped, pl: "Sprawdź, co upuściło tych dziewięciu"}
            do:
              - test: survival
                difficulty: 2
                success: [{draw-gear: 1, working: true}]
                failure: [wounds: 2]
          - id: sign
            label: {en: "Write \"further\" and go", pl: Dopisz „dalej” i jedź}
            do: [gain: {xp: 1}]

  - id: emerald-dry
    scene: [desert, glare, crowd]
    text:
      en: >-
        The tap on the last tank gives a cough and a spider. For a day everyone is very polite. Then
        the Abdullahs, who have twins, come to the cab with their things already tied up. They saw a
        roof a while back, they say, and where there is a roof there may be a gutter. They are not
        complaining. They leave their share of the tarpaulin, and ask you to keep them a lot near
        the water, in case. It will be somebody else tomorrow.
      pl: >-
        Kran ostatniego zbiornika wydaje z siebie kaszlnięcie i pająka. Przez dzień wszyscy są
        bardzo uprzejmi. Potem do szoferki podchodzą Abdullahowie, ci od bliźniaków, z już
        związanymi tobołkami. Mówią, że niedawno widzieli jakiś dach, a gdzie dach, tam może i
        rynna. Nie mają pretensji. Zostawiają swój kawałek plandeki i proszą, żeby na wszelki
        wypadek zatrzymać im działkę blisko wody. Jutro przyjdzie ktoś następny.
    do: [remember: emerald-ran-dry]

  - id: emerald-taken
    scene: [desert, dust, flagellant, crowd]
    text:
      en: >-
        It is done in good order, which is the worst of it. The Wardens have a list. They read out a
        surname, check it against the faces, and give Dot a receipt. The family is walked away in
        single file towards the craters, to serve the rest of a sentence that nobody has ever seen
        written down. Afterwards there is more room in the second trailer. Nobody will sit in it,
        and they ride on, crushed together round a gap the shape of fourteen people.
      pl: >-
        Wszystko odbywa się w porządku i to jest najgorsze. Strażnicy mają listę. Odczytują
        nazwisko, porównują z twarzami i wystawiają Dot pokwitowanie. Rodzina odchodzi gęsiego w
        stronę kraterów, odsiedzieć resztę wyroku, którego nikt nigdy nie widział na piśmie. W
        drugiej naczepie robi się luźniej. Nikt nie chce tam usiąść, więc jadą dalej ściśnięci wokół
        pustego miejsca w kształcie czternastu osób.
    do: [remember: emerald-robbed, hear: emerald-quarry]

  - id: emerald-amos
    scene: [desert, glare, flagellant, flagellant]
    text:
      en: >-
        You hear the Barefoot before you see them: forty whips, keeping time. Brother Amos walks in
        front. He is a mild, stooping man who has crossed the Gibson Desert on his soles to tell you
        that it is nothing personal. Everybody is guilty, everybody is serving, and if some slip off
        early it only falls harder on the rest. He asks for one family, as a gesture. While he talks
        he stands on one leg and then the other, and you notice what the road behind him looks like.
      pl: >-
        Bosych słychać wcześniej, niż widać: czterdzieści biczów, równo do taktu. Na czele idzie
        brat Amos, łagodny, przygarbiony człowiek, który przeszedł na własnych podeszwach Pustynię
        Gibsona, by ci powiedzieć, że to nic osobistego. Wszyscy są winni, wszyscy odsiadują, a
        jeśli ktoś urwie się wcześniej, reszcie będzie ciężej. Prosi o jedną rodzinę, w geście
        dobrej woli. Mówiąc, przestępuje z nogi na nogę, a ty zauważasz, jak wygląda droga za nim.
    do:
      - remember: emerald-met-barefoot
      - choose:
          - id: feet
            label: {en: Dress his feet, pl: Opatrz mu stopy}
            cost: {meds: 1}
            do:
              - say:
                  en: Nothing has not hurt for thirty years. He leads them off, badly shaken.
                  pl: >-
                    Od trzydziestu lat nie zdarzyło się, żeby go nie bolało. Odprowadza swoich,
                    głęboko wstrząśnięty.
              - remember: emerald-shod
              - remove-figure: emerald-barefoot
            bot: {worth: 6}
          - id: refuse
            label: {en: Offer a different gesture, pl: Pokaż mu inny gest}

  - id: emerald-clemency
    scene: [desert, night, zealot, flagellant]
    text:
      en: >-
        The Choir arrives at night, from all sides, in four parts. Sister Clemency believes that
        suffering is wasted unless it is in tune, and she has been beating time on her altos for so
        long that they can hit a note only when it hits them back. She raises a tuning fork, and the
        dark goes quiet. "We shall take a soprano," she says, "and her dependants." The fork, you
        can't help hearing, has been bent flat for years.
      pl: >-
        Chór nadchodzi nocą, ze wszystkich stron, na cztery głosy. Siostra Klemencja wierzy, że
        cierpienie się marnuje, jeśli nie jest czyste w tonacji, i tak długo wybijała takt na swoich
        altach, że bez bata nie trafiają już w żaden dźwięk. Unosi kamerton i ciemność cichnie.
        „Weźmiemy jeden sopran” – oznajmia – „wraz z osobami na utrzymaniu”. Trudno nie słyszeć, że
        kamerton jest od lat zgięty i zaniża.
    do:
      - remember: emerald-met-choir
      - choose:
          - id: piano
            label: {en: Give her the piano, pl: Oddaj jej pianino}
            when: {deed: emerald-piano}
            do: [story: emerald-concert-pitch]
            bot: {worth: 10}
          - id: fork
            label: {en: Tell the basses that they are flat, pl: "Powiedz basom, że fałszują"}
            do:
              - test: negotiation
                difficulty: 3
                success:
                  - say:
                      en: >-
                        The basses blame the tenors. You drive off while the schism is still young.
                      pl: Basy zwalają na tenory. Odjeżdżacie, póki schizma jest jeszcze młoda.
                  - remove-figure: emerald-choir
                failure:
                  - say:
                      en: They take it as a request, and come in on the beat.
                      pl: Biorą to za zamówienie i wchodzą równo na raz.
                  - wounds: 1
          - id: stand
            label: {en: Put your back to the trailer, pl: Stań plecami do naczepy}

  - id: emerald-concert-pitch
    scene: [desert, dawn, zealot, piano]
    text:
      en: >-
        The widow Castellano lifts the lid and plays one A. Sister Clemency looks at her fork, and
        you watch nineteen years go through her mind, every one of them a semitone under. She asks,
        in a small voice, to hear it again. By dawn the Choir has the piano on its shoulders and is
        carrying it away into the desert, to begin again from the first hymn. It will take them the
        rest of their lives. The widow says that it never held its tune anyway, and does not look
        back for nearly a mile.
      pl: >-
        Wdowa Castellano podnosi klapę i uderza jedno A. Siostra Klemencja patrzy na swój kamerton i
        widać, jak przelatuje jej przez głowę dziewiętnaście lat, każde o pół tonu za nisko.
        Cichutko prosi o powtórzenie. O świcie Chór bierze pianino na ramiona i niesie je w
        pustynię, żeby zacząć wszystko od pierwszego hymnu. Zajmie im to resztę życia. Wdowa mówi,
        że i tak nie trzymało stroju, i prawie przez milę się nie ogląda.
    do:
      - forget: emerald-piano
      - remember: emerald-choir-won
      - remove-figure: emerald-choir

  - id: emerald-governor
    scene: [highway, dust, exterminator]
    text:
      en: >-
        The Exterminators drive white vans with a dead cockroach painted on the side; it came with
        the vans, and the theology followed. They do not take prisoners back. Their Governor pulls
        level with Gloria, winds down his window and reads through a gas mask from a clipboard:
        unlicensed hope, two hundred counts. The men behind him are lighting their pilot flames.
        Their fuel trailer is the last in line, and held on by one pin.
      pl: >-
        Zagładnicy jeżdżą białymi furgonetkami z martwym karaluchem na burcie; karaluch był w
        komplecie, teologia doszła później. Zbiegów nie odprowadzają. Ich Naczelnik zrównuje się z
        Glorią, opuszcza szybę i przez maskę gazową czyta z podkładki: nadzieja bez zezwolenia,
        dwieście zarzutów. Ludzie za nim odpalają palniki. Przyczepa z paliwem jedzie na samym końcu
        i trzyma się na jednym sworzniu.
    do:
      - remember: emerald-met-exterminators
      - choose:
          - id: pen
            label: {en: Have Pen flash the recall signal, pl: Niech Pen nada sygnał odwrotu}
            when: {deed: emerald-pen}
            do:
              - say:
                  en: Three long, two short, with a hubcap. It will work exactly once.
                  pl: Trzy długie, dwa krótkie, kołpakiem. Zadziała dokładnie raz.
              - remove-figure: emerald-exterminators
            bot: {worth: 8}
          - id: pin
            label: {en: Shoot out the pin, pl: Przestrzel sworzeń}
            cost: {ammo: 1}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: Their fuel overtakes them on the inside, and they go after it.
                      pl: Własne paliwo wyprzedza ich z prawej, więc ruszają w pogoń.
                  - remove-figure: emerald-exterminators
                failure:
                  - say: {en: He adds it to the charges., pl: Dopisuje to do zarzutów.}
            bot: {worth: 5}
          - id: plead
            label: {en: "Plead guilty, and reload", pl: Przyznaj się i przeładuj}
