encounter:
  - id: coast-scissors
    name: {en: The Good Scissors, pl: Dobre nożyczki}
    icon: scissors
    scene: [coast, day, fisher]
    when: {at: coast}
    text:
      en: >-
        At the river mouth a Noongar woman in a football jumper is rebuilding a stone fish trap,
        and throwing back anything with more than two eyes. This is Dot Yarran. She trims a net
        while she talks, with a very good pair of scissors. They belong to her sister Merle, out
        in the scrub, who can have them the minute she returns a certain cake tin. Nine years,
        it's been. "You haven't come past there, have you? Is she eating? Not that I'm asking."
        The tide is turning, and the wall still has a gap in it.
      pl: >-
        U ujścia rzeki kobieta z ludu Noongar, w koszulce klubowej, naprawia kamienną pułapkę na
        ryby i wyrzuca z niej wszystko, co ma więcej niż dwoje oczu. To Dot Yarran. Gadając,
        przycina sieć bardzo dobrymi nożyczkami. Należą do jej siostry Merle, tej z buszu, która
        dostanie je, gdy tylko odda pewną blachę do ciasta. Dziewięć lat to już trwa. „Nie
        jedziesz czasem stamtąd? Je coś? Nie żebym pytała”. Zaczyna się przypływ, a w murku wciąż
        jest wyrwa.
    do:
      - choose:
          - id: tin
            label: {en: Hand over the cake tin, pl: Oddaj jej blachę}
            when: {deed: scrub-cake-tin-carried}
            do:
              - say:
                  en: '"Dry," says Dot, and eats a second slice facing the sea. She finds you something in the boat shed, and starts packing a bag.'
                  pl: „Zakalec” – mówi Dot i zjada drugi kawałek, odwrócona do morza. Wynosi ci coś z szopy i zaczyna się pakować.
              - {draw-gear: 1, working: true, aquatic: true}
              - gain: {xp: 1}
              - forget: scrub-cake-tin-carried
          - id: scissors
            label: {en: Offer to take Merle the scissors, pl: "Zaproponuj, że zawieziesz nożyczki"}
            when: {unless: {deed: scrub-cake-tin-carried}}
            do:
              - say:
                  en: '"Tell her I''ve got better ones." She has not. She fills your bottle, and starts on the net with her teeth.'
                  pl: „Powiedz, że mam lepsze”. Nie ma. Napełnia ci butelkę i bierze się do sieci zębami.
              - gain: {water: 1}
              - remember: coast-scissors-carried
          - id: gap
            label: {en: Stand in the gap, pl: Zatkaj sobą wyrwę}
            do:
              - say:
                  en: You are butted by mullet for an hour. Dot says that you are the best rock she has had, and pays in fish oil.
                  pl: Przez godzinę bodą cię cefale. Dot mówi, że lepszego kamienia jeszcze nie miała, i płaci tranem.
              - wounds: 1
              - gain: {meds: 1, fuel: 1}

  - id: coast-clam
    name: {en: In No Hurry, pl: Bez pośpiechu}
    icon: oyster-pearl
    scene: [coast, day, diver]
    aquatic: true
    when: {at: coast}
    text:
      en: >-
        Fifty yards out, a man is standing in the sea up to his chest. He wishes you good
        afternoon. His name is Eddie Nona, from Badu, fourth generation in pearls, and he would
        not like it to get back to Badu that he has put his foot in a clam. He can feel the pearl
        with his toes; it is the size of a doorknob. He has had some time to think about the tide,
        and expects it to reach his nose at about twenty past.
      pl: >-
        Pięćdziesiąt kroków od brzegu stoi po pierś w morzu mężczyzna i mówi ci dzień dobry.
        Nazywa się Eddie Nona, jest z wyspy Badu, łowi perły w czwartym pokoleniu i wolałby, żeby
        na Badu nikt się nie dowiedział, że wdepnął w przydacznię. Perłę wyczuwa palcami stopy:
        wielka jak gałka u drzwi. Miał trochę czasu, żeby przemyśleć sprawę przypływu, i spodziewa
        się go na wysokości nosa jakoś dwadzieścia po.
    do:
      - choose:
          - id: cut
            label: {en: Duck under and cut the muscle, pl: Zanurkuj i przetnij mięsień}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: Out come foot and pearl. He keeps both, and pays you well to have seen nothing.
                      pl: Wychodzi i stopa, i perła. Obie zatrzymuje, a tobie dobrze płaci za krótką pamięć.
                  - gain: {any: 3}
                failure:
                  - say:
                      en: It opens to get a better grip, and takes you instead. Eddie has you out in no time, and promises not to tell.
                      pl: Małż otwiera się, żeby poprawić chwyt, i łapie ciebie. Eddie raz-dwa cię uwalnia i obiecuje, że nikomu nie powie.
                  - wounds: 2
                  - break-gear: 1
          - id: air
            label: {en: Stay under with him until it yawns, pl: "Przeczekaj z nim pod wodą, aż małż ziewnie"}
            when: {either: [{knight: aquatic}, {carries: [aqualung, diving-kit, gills]}]}
            do:
              - say:
                  en: You share the air and play noughts and crosses in the sand. Afterwards he says that he is retiring, and that his kit is yours.
                  pl: Dzielicie się powietrzem i gracie na dnie w kółko i krzyżyk. Potem oznajmia, że idzie na emeryturę, a sprzęt zostawia tobie.
              - {draw-gear: 1, working: true, aquatic: true}
          - id: hose
            label: {en: Throw him your radiator hose, pl: Rzuć mu wąż od chłodnicy}
            do:
              - say:
                  en: When you look back there is only the hose, whistling a hymn. At low tide he limps after you with a bottle of something medicinal.
                  pl: Kiedy się oglądasz, z wody wystaje tylko wąż i pogwizduje psalm. Po odpływie Eddie dogania cię, kulejąc, z butelką czegoś na zdrowie.
              - damage: 1
              - gain: {meds: 1}

  - id: coast-baths
    name: {en: Lane Four, pl: Tor czwarty}
    icon: swimfins
    scene: [coast, dawn, matriarch]
    aquatic: true
    when: {at: coast}
    text:
      en: >-
        The Frozen Chooks have swum in this ocean pool every dawn since before the Scourge, which
        they remember as a warm morning. The youngest is seventy-nine. Lately the pool's cleaning
        robot has been adding to itself from wrecks, and has widened its definition of dirt. It
        has had two towels and the treasurer. The ladies now keep to lanes one to three, but there
        is a carnival on Sunday. Their president points with her stick to where a long ribbed hose
        is feeling its way up the steps.
      pl: >-
        Klub Mrożonych Kwok pływa w tym skalnym basenie co świt jeszcze od czasów sprzed Dopustu,
        który panie wspominają jako wyjątkowo ciepły poranek. Najmłodsza ma siedemdziesiąt
        dziewięć lat. Ostatnio robot czyszczący rozbudował się o części z wraków i poszerzył
        definicję brudu. Wciągnął już dwa ręczniki i skarbniczkę. Panie trzymają się torów od
        pierwszego do trzeciego, ale w niedzielę są zawody. Prezeska wskazuje laską schodki, po
        których pełznie długi karbowany wąż.
    do:
      - choose:
          - id: fight
            label: {en: Go in at the deep end, pl: Wskocz na głęboką}
            do:
              - say:
                  en: The president blows a whistle, and tells you off for diving.
                  pl: Prezeska gwiżdże i upomina cię, że skakać nie wolno.
              - fight:
                  type: machine
                  figure: spider-bot
                  health: 3
                  attack: melee
                  dice: [green, white, white]
                  rewards: {gear: 1, xp: 1}
                  defeated:
                    - say:
                        en: The treasurer is in the bag, alive, and wants to know who has not paid her subs.
                        pl: Skarbniczka siedzi w worku, żywa, i pyta, kto zalega ze składkami.
                    - gain: {meds: 1}
                name: {en: The Pool Cleaner, pl: Odkurzacz basenowy}
                icon: vacuum-cleaner
                aquatic: true
          - id: choke
            label: {en: Give it something that it cannot swallow, pl: "Podsuń mu coś, czego nie przełknie"}
            cost: {gear: 1}
            do:
              - say:
                  en: It gags, runs backwards and brings up the treasurer. The club votes you its thanks and the contents of the urn.
                  pl: Krztusi się, rusza wstecz i zwraca skarbniczkę. Klub uchwala dla ciebie podziękowanie i zawartość samowara.
              - gain: {water: 2, xp: 1}
          - id: dip
            label: {en: Join them in lane three, pl: Popływaj z nimi na trzecim}
            do:
              - say:
                  en: The cold takes years off you. The hose takes a layer of something else.
                  pl: Lodowata woda ujmuje ci lat. Wąż ujmuje ci naskórka, razem ze wszystkim, co na nim osiadło.
              - cleanse: 1
              - wounds: 1
              - rumour: 1

  - id: coast-penguins
    name: {en: The Parade, pl: Parada}
    icon: penguin
    scene: [coast, dusk, biker]
    when: {at: coast}
    text:
      en: >-
        At dusk three hundred little penguins come up the beach, black with oil, and form a line
        outside a caravan. Inside, a very large ex-bikie called Tiny peels a knitted jumper off
        each one, wrings it into a drum and puts on a clean one. He knits them himself. The drum
        is how he pays for the wool. Tonight his hands have seized up with arthritis, the line
        reaches to the water, and the ones at the back have started trying to lick themselves
        clean.
      pl: >-
        O zmierzchu na plażę wychodzi trzysta pingwinków, czarnych od ropy, i ustawia się w ogonku
        do przyczepy. W środku ogromny emerytowany motocyklista, zwany Małym, ściąga z każdego
        sweterek, wyżyma go do beczki i zakłada czysty. Sam je dzierga. Z beczki ma na włóczkę.
        Dziś jednak reumatyzm wykręcił mu palce, kolejka sięga wody, a te z końca zaczynają
        czyścić się dziobami i łykać, co popadnie.
    do:
      - choose:
          - id: shift
            label: {en: Take over the evening shift, pl: Weź wieczorną zmianę}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: Three hundred, and not one inside out. Tiny says that the drum is yours.
                      pl: Trzysta sztuk i ani jeden na lewą stronę. Mały mówi, że beczka twoja.
                  - gain: {fuel: 3}
                failure:
                  - say:
                      en: Each of them bites you once. It adds up.
                      pl: Każdy dziobie cię tylko raz. Ale to się sumuje.
                  - wounds: 2
                  - contamination: 1
          - id: hands
            label: {en: Give Tiny something for his hands, pl: Daj Małemu coś na te palce}
            cost: {meds: 1}
            do:
              - say:
                  en: The needles start up like an engine. Between penguins he darns something of yours, in club colours.
                  pl: Druty ruszają jak silnik. Między jednym pingwinem a drugim ceruje ci sprzęt, w barwach gangu.
              - mend-gear: 1
              - gain: {fuel: 2}
          - id: wait
            label: {en: Wait for them to cross, pl: "Poczekaj, aż przejdą"}
            do:
              - say:
                  en: The last one stops in your headlights, in a jumper with a skull on it, and stares until you switch them off.
                  pl: Ostatni, w sweterku z trupią czaszką, staje w twoich światłach i patrzy tak długo, aż je zgasisz.

  - id: coast-nippers
    name: {en: The Bronze Medallion, pl: Karta ratownika}
    icon: whistle
    scene: [coast, day, child, child]
    aquatic: true
    when: {at: coast}
    text:
      en: >-
        You have only stopped to rinse your feet when a whistle goes, and eight children in red
        and yellow caps come pounding down the sand with a reel. It is examination day at the surf
        club, and nobody has dared to go in the sea for years, so there is a shortage of drowning
        people. The examiner takes you aside. It need only be out to the second breaker, she says.
        The stingers are mostly at lunch. The small one with the glasses has failed twice, and has
        been sick with nerves.
      pl: >-
        Chcesz tylko opłukać nogi, gdy rozlega się gwizdek i po piasku nadbiega ośmioro dzieci w
        czerwono-żółtych czepkach, z liną na bębnie. W klubie ratowników trwa egzamin, a że od lat
        nikt nie ma odwagi wejść do morza, brakuje tonących. Egzaminatorka bierze cię na stronę.
        Wystarczy do drugiej fali, mówi. Meduzy są przeważnie na obiedzie. Ten mały w okularach
        oblał już dwa razy i od rana wymiotuje z nerwów.
    do:
      - choose:
          - id: drown
            label: {en: Go out and drown convincingly, pl: Wypłyń i toń przekonująco}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: You tow him in while appearing to be towed. He passes, and his mother runs the canteen.
                      pl: Holujesz go do brzegu tak, żeby wyglądało odwrotnie. Zdaje, a jego mama prowadzi bufet.
                  - gain: {water: 2, xp: 1}
                failure:
                  - say:
                      en: It is extremely convincing. He gets a distinction.
                      pl: Wychodzi nadzwyczaj przekonująco. Mały zdaje z wyróżnieniem.
                  - contamination: 3
          - id: float
            label: {en: Bob about and call for help, pl: Unoś się na wodzie i wołaj o pomoc}
            when: {carries: [armbands, life-jacket, lifebuoy]}
            do:
              - say:
                  en: You could not sink if you tried. All eight rescue you in turn, and the club presents you with its spare stores.
                  pl: Nie da się utonąć, nawet przy najlepszych chęciach. Ratuje cię po kolei cała ósemka, a klub odwdzięcza się z magazynu.
              - gain: {meds: 2}
          - id: sand
            label: {en: Offer to drown on the sand, pl: "Zaproponuj, że utoniesz na piasku"}
            do:
              - say:
                  en: That leaves only resuscitation. They are very thorough, and you hear a rib go.
                  pl: Zostaje więc tylko reanimacja. Przykładają się, aż chrupie.
              - wounds: 1

  - id: coast-tide-line
    name: {en: The Tide Line, pl: Linia przypływu}
    icon: mermaid
    scene: [coast, dusk, matriarch, table]
    when: {at: coast}
    text:
      en: >-
        A kitchen table stands in the shallows, laid for two. Gwen sits at the dry end. Her
        husband, Ray, got his gills six years ago, off a bad prawn, and sits at the end that is
        under water. Twice a day the tide is right, and they have about twenty minutes. Lately he
        has been forgetting words, and coming less often. She has built a tank on the back of the
        ute, and wants help getting him into it. Ray waits until she has gone for the teapot, and
        asks you please not to.
      pl: >-
        Na płyciźnie stoi kuchenny stół nakryty dla dwojga. Gwen siedzi przy suchym końcu. Jej mąż
        Ray, któremu sześć lat temu po nieświeżej krewetce wyrosły skrzela, przy tym zalanym. Dwa
        razy na dobę woda stoi jak trzeba i mają wtedy ze dwadzieścia minut. Ostatnio Ray zapomina
        słów i przypływa coraz rzadziej. Gwen zbudowała na pikapie akwarium i prosi, żeby pomóc go
        tam zapakować. Ray czeka, aż żona pójdzie po imbryk, i prosi, żeby tego nie robić.
    do:
      - choose:
          - id: tank
            label: {en: Help her with the tank, pl: Pomóż jej z akwarium}
            do:
              - say:
                  en: He struggles less than he could have. She pays what she promised. As they drive off he is facing backwards.
                  pl: Szarpie się słabiej, niż by mógł. Gwen płaci, ile obiecała. Kiedy odjeżdżają, on patrzy do tyłu.
              - wounds: 1
              - gain: {fuel: 2}
          - id: talk
            label: {en: Tell her what he cannot, pl: "Powiedz jej to, czego on nie umie"}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: She is quiet for a while, and then asks where exactly he got the prawn. They leave you what is in the house.
                      pl: Długo milczy, a potem pyta, gdzie dokładnie złowił tę krewetkę. Zostawiają ci wszystko, co w domu.
                  - gain: {gear: 1, water: 2}
                failure:
                  - say:
                      en: She says that you have known them for ten minutes. The teapot is cast iron, and full.
                      pl: Mówi, że znasz ich od dziesięciu minut. Imbryk jest żeliwny i pełny.
                  - wounds: 3
          - id: table
            label: {en: Move the table a little further out, pl: Przesuń stół trochę głębiej}
            do:
              - say:
                  en: It gives them another five minutes. They spend it on whether he is warm enough.
                  pl: Zyskują pięć minut. Schodzi im na tym, czy on tam nie marznie.

deed:
  - id: coast-scissors-carried
    name: {en: you are carrying Merle's scissors, pl: wieziesz nożyczki Merle}
    scope: knight
