destination-card:
  - id: the-seam
    destination: trash-city
    name: {en: The Seam, pl: Żyła}
    icon: mining-helmet
    scene: [trash-city, fire, prospector]
    description:
      en: >-
        Today's prices at the pithead! Sixties, solid, steady. Seventies, mendable, up four.
        Eighties, beige, up one. Nineties, mixed. Noughties, soft. Twenty-Tens, cables, cables,
        cables, no bid. A hundred years of landfill, ladies and gents, right under the airfield, one
        family to a year! Marry down the shaft, never up! Nappies are not a mineral! The management
        accepts no liability for anything that you recognise!
      pl: >-
        Dzisiejsze kursy na nadszybiu! Sześćdziesiąte: solidne, bez zmian. Siedemdziesiąte:
        naprawialne, plus cztery. Osiemdziesiąte: beżowe, plus jeden. Dziewięćdziesiąte: różnie.
        Zerowe: słabo. Dziesiąte: kable, kable, kable, brak chętnych. Sto lat wysypiska, panie
        i panowie, pod samym lotniskiem, jeden ród na rocznik! Żenić się tylko w głąb! Pielucha to
        nie kopalina! Dyrekcja nie odpowiada za rzeczy rozpoznane!
    glance: the-seam-glance
    choices:
      - id: claim
        label: {en: Dig an unclaimed year, pl: Kop w bezpańskim roczniku}
        story: the-seam-claim
      - id: fall
        label: {en: Run towards the siren, pl: "Biegnij tam, gdzie wyje syrena"}
        story: the-seam-fall
      - id: fortune
        label: {en: Find the Howletts their fortune, pl: Znajdź Howlettom ich majątek}
        story: the-seam-fortune
        when: {either: [{deed: the-seam-envelope}, {carries: [gps-locator, treasure-map]}]}

deed:
  - id: the-seam-envelope
    name: {en: the Howletts' street has been found, pl: odnalazła się ulica Howlettów}
    scope: place

  - id: the-seam-ibis
    name: {en: an ibis speaks well of you, pl: pewien ibis dobrze o tobie mówi}
    afterword:
      en: No ibis ever goes through your rubbish again. Now and then one leaves something in it.
      pl: Żaden ibis nie grzebie już w twoich śmieciach. Czasem któryś coś dokłada.

  - id: the-seam-five
    name: {en: you got five children out of the Seam, pl: pięcioro dzieci wyszło z Żyły dzięki tobie}
    afterword:
      en: >-
        All five of the copper thieves grow up. Between them they wire half of Adelaide, with the
        other half's wire.
      pl: >-
        Cała piątka złodziejaszków dorasta. Wspólnie elektryfikują pół Adelaide, drutem z drugiej
        połowy.

  - id: the-seam-four
    name: {en: you dug for the lord first, pl: lord był u ciebie pierwszy w kolejce}
    afterword:
      en: >-
        The fifth child was called Dongle, and was seven. You did not ask to be told, and you do not
        forget it.
      pl: >-
        Piąte dziecko miało na imię Wtyczka i siedem lat. Nikt cię nie pytał, czy chcesz to
        wiedzieć. Nie zapominasz.

  - id: the-seam-valuer
    name: {en: you signed for the Howletts' fortune, pl: pod wyceną majątku Howlettów jest twój podpis}
    afterword:
      en: >-
        The Howlett becomes the currency of Trash City. It is backed by nothing, and works as well
        as any other.
      pl: >-
        Howlett zostaje walutą Miasta Śmieci. Nie ma żadnego pokrycia i działa nie gorzej od innych.

  - id: the-seam-beach
    name: {en: you showed Mrs Howlett her mother, pl: Howlettowa zobaczyła dzięki tobie matkę}
    afterword:
      en: >-
        Old Mrs Howlett has four summers on her mother's beach, and never digs so much as a
        sandcastle.
      pl: >-
        Stara Howlettowa spędza na plaży swojej matki cztery lata i nie wykopuje nawet dołka
        w piasku.

story:
  - id: the-seam-glance
    scene: [crowd]
    text:
      en: >-
        Thud. The shaft coughs. Up goes a whole Tuesday, toasters and all.

        "Gas pocket! Brollies! What hits you, you keep! Half my brolly, chief? Or feeling lucky?"
      pl: >-
        Łup. Szyb kaszle. W niebo leci cały jeden wtorek, razem z tosterami.

        „Gaz! Parasole! Co w kogo trafi, to jego! Pół parasolki odstąpić? Czy gramy?”
    do:
      - choose:
          - id: catch
            label: {en: Step out with your arms wide, pl: Wyjdź i rozłóż ręce}
            do:
              - say:
                  en: >-
                    "Lovely catch! In the face, but lovely! And the fridge goes to... the same
                    bidder's boat!"
                  pl: >-
                    „Piękny chwyt! Twarzą, ale piękny! A lodówka wędruje do… łodzi tej samej osoby!”
              - draw-gear: 1
                working: true
              - wounds: 2
              - breach: 1
          - id: shelter
            label: {en: Share the umbrella and fend off, pl: Zostań pod parasolem i odepchnij statek}
            do:
              - say:
                  en: >-
                    You get one envelope. Final demand, Mr Howlett. "Howlett? THE Howlett? Which
                    gallery? Hold this." You now own half an umbrella.
                  pl: >-
                    Dostaje ci się jedna koperta. Ostateczne wezwanie, pan Howlett. „Howlett? TEN
                    Howlett? Z którego chodnika? Potrzymaj”. Masz teraz pół parasola.
              - remember: the-seam-envelope

  - id: the-seam-claim
    scene: [cave, prospector]
    text:
      en: >-
        "Ninety-Eight's going begging! Owner's dead, will's at four, dig till then. Mattock, one.
        Lamp, one. Ibis, one, sign for the ibis. Beak goes in, that's batteries. Feet go up, that's
        gas. Don't lend him money. Going down! Flat screens. Ink cartridges. Nappies, nappies, hold
        your nose, nappies. Ninety-Eight!"
      pl: >-
        „Dziewięćdziesiąty ósmy do wzięcia! Właściciel nie żyje, testament o czwartej, do czwartej
        kopiesz. Kilof, sztuk jeden. Lampa, sztuk jeden. Ibis, sztuk jeden, za ibisa pokwitować.
        Dziób w ścianę: baterie. Nogi do góry: gaz. Nie pożyczać mu pieniędzy. Jazda w dół! Płaskie
        ekrany. Tusze. Pieluchy, pieluchy, zatkać nos, pieluchy. Dziewięćdziesiąty ósmy!”
    do:
      - test: blades
        difficulty: 2
        success:
          - gain: {gear: 1, fuel: 1}
          - story: the-seam-boxing-day
        failure:
          - say:
              en: >-
                Beak goes in. Three hours' digging. Prawn heads! Vintage! Under pressure! The ibis
                has never been so happy, and will tell all his friends.
              pl: >-
                Dziób w ścianę. Trzy godziny kopania. Łby krewetek! Rocznikowe! Pod ciśnieniem! Ibis
                w życiu nie był tak szczęśliwy i opowie o tobie wszystkim znajomym.
          - remember: the-seam-ibis
          - contamination: 2

  - id: the-seam-boxing-day
    scene: [cave, crates]
    text:
      en: >-
        Tinsel. TINSEL! You've struck Boxing Day! Unwanted gifts, boxed, mint, batteries included,
        an arm's length in!

        Ibis: feet up. Could be gas. Could be wages. He's pulled this before.
      pl: >-
        Lameta. LAMETA! To złoże poświąteczne! Nietrafione prezenty, w pudełkach, nówki, baterie
        w zestawie, na wyciągnięcie ręki!

        Ibis: nogi do góry. Może gaz. Może chodzi o podwyżkę. Już tak robił.
    do:
      - choose:
          - id: dig
            label: {en: Call his bluff, pl: "Sprawdź, czy blefuje"}
            do:
              - roll:
                  - up-to: 3
                    do:
                      - say:
                          en: >-
                            Gas.

                            Up top, somebody shouts "Brollies!" A nice old couple from the Eighties
                            get you, and are persuaded not to keep you.
                          pl: >-
                            Gaz.

                            Na górze ktoś woła: „Parasole!” Trafiasz w miłe starsze małżeństwo
                            z Osiemdziesiątych, które daje się przekonać, żeby cię nie zatrzymywać.
                      - wounds: 4
                  - up-to: 8
                    do:
                      - say:
                          en: >-
                            Wages. Two parcels! To Graham, love Mum. To Graham, from all at work.
                            Graham, you fool.
                          pl: >-
                            Podwyżka. Dwie paczki! Dla Grahama od mamy. Dla Grahama od kolegów
                            z biura. Graham, ty ośle.
                      - draw-gear: 2
                        working: true
                      - story: the-seam-third-parcel
          - id: carry
            label: {en: Carry the bird out, pl: Wynieś ptaka}
            do:
              - say:
                  en: >-
                    He's up and about by the Noughties. But word's out. Left Christmas! For an ibis!
                    Drinks: free. Jokes: also free. Every ibis in town turns to look at you.
                  pl: >-
                    Przy Zerowych już stoi o własnych siłach. Ale wieść poszła. Gwiazdka porzucona!
                    Dla ibisa! Napitki: gratis. Docinki: też gratis. Ogląda się za tobą każdy ibis
                    w mieście.
              - remember: the-seam-ibis
              - gain: {water: 1, xp: 1}

  - id: the-seam-fall
    scene: [cave, alarm, rat]
    text:
      en: >-
        "Fall in the Eighties! Two lots trapped! Lot one: Lord Seventy-Four. Not a scratch, hoist's
        stuck, wants his dinner. Reward: diesel, two drums, and a thing with screws in! Who'll dig?
        You sir, you sir, you madam, whole brigade, lovely, form a line.

        "Lot two: five kids. Twenty-Nineteens, out of their year, pinching copper. Some rats.
        Reward: none. Who'll dig? Anyone? Come on. It's five. Anyone at all?"

        One bid. It's their mother, and she's using a saucepan lid. The auctioneer has stopped
        shouting. You can hear the lid.
      pl: >-
        „Zawał w Osiemdziesiątych! Dwie pozycje pod ziemią! Pozycja pierwsza: lord Siedemdziesiąty
        Czwarty. Ani draśnięcia, winda stoi, chce na obiad. Nagroda: ropa, dwie beczki, i rzecz na
        śrubki! Kto kopie? Pan, pan, szanowna pani, cała brygada, ślicznie, proszę w ogonek.

        Pozycja druga: pięcioro dzieci. Dziewiętnastki, nie ze swojego rocznika, kradły miedź.
        Trochę szczurów. Nagroda: brak. Kto kopie? Nikt? No, ludzie. Pięcioro. Ktokolwiek?”

        Jedna oferta. To matka, kopie pokrywką od rondla. Licytator przestał krzyczeć. Słychać
        pokrywkę.
    do:
      - choose:
          - id: children
            label: {en: Go in after the tapping, pl: Idź za stukaniem}
            do:
              - fight:
                  type: beast
                  figure: rat
                  health: 4
                  attack: melee
                  dice: [white, white, white]
                  irradiating: true
                  rewards: {xp: 3}
                  defeated:
                    - say:
                        en: >-
                          Nine rats, one phone charger, all knotted. Behind them: one, two, three,
                          four, five. Still holding the copper. Their mum can't pay, so she mends.
                          Everything. Fast.
                        pl: >-
                          Dziewięć szczurów, jedna ładowarka, wszystko w supeł. Za nimi: raz, dwa,
                          trzy, cztery, pięć. Miedzi nie puściły. Matka nie ma czym płacić, więc
                          naprawia. Wszystko. Migiem.
                    - remember: the-seam-five
                    - mend-gear: 2
                  survives:
                    - say:
                        en: >-
                          You lose. But you're a big dinner, and slow to eat. Five pairs of knees go
                          over your back. The last pair says ta.
                        pl: >-
                          Przegrywasz. Ale spory z ciebie obiad i długo się go je. Po plecach
                          przechodzi ci pięć par kolan. Ostatnia mówi „dzięki”.
                    - remember: the-seam-five
                    - gain: {xp: 1}
                name: {en: Rat King, pl: Król szczurów}
                icon: rat
          - id: lord
            label: {en: Free the hoist, pl: Odblokuj kołowrót}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        Sold! Two drums, one thing with screws in. Brigade's free now. Brigade has a
                        smoke. Brigade gets out four.

                        Four's good. Everybody says four's good.
                      pl: >-
                        Sprzedane! Dwie beczki, jedna rzecz na śrubki. Brygada wolna. Brygada idzie
                        zapalić. Brygada wyciąga czworo.

                        Czworo to dobry wynik. Wszyscy mówią, że dobry.
                  - remember: the-seam-four
                  - gain: {fuel: 2}
                  - draw-gear: 1
                    working: true
                failure:
                  - say:
                      en: >-
                        Wrong lever! Lord drops a decade. Wall drops too, and out climb five kids.
                        To trousers, one pair, noble: see bill.
                      pl: >-
                        Nie ta wajcha! Lord spada o dekadę. Ściana też leci i wyłazi pięcioro
                        dzieci. Za spodnie, jedna para, jaśniepańskie: patrz rachunek.
                  - remember: the-seam-five
                  - lose: {any: 2}

  - id: the-seam-fortune
    scene: [cave, matriarch]
    text:
      en: >-
        "Howletts? Don't you know? Grandad chucks a little tin box, 2013. Eight thousand coins in
        it. Box this big! Don't ask me. Three generations digging. Sold the beds. Sold the spoons.
        Sold an uncle. I've got them at five hundred to one, and you walk in and say left a bit,
        and... oh, no. Oh, they haven't. They're getting the computer out. Betting's closed! Who
        knows where the wire goes?"
      pl: >-
        „Howlettowie? Nie znasz? Dziadek wyrzuca blaszane pudełeczko, rok 2013. W środku osiem
        tysięcy monet. W takim o! Mnie nie pytaj. Trzy pokolenia kopią. Sprzedali łóżka. Sprzedali
        łyżki. Sprzedali wujka. Przyjmuję na nich pięćset do jednego, a ty wchodzisz, mówisz
        „bardziej w lewo” i… o nie. Tylko nie to. Wyciągają komputer. Koniec zakładów! Kto wie,
        gdzie się wtyka kabelek?”
    do:
      - test: tech
        difficulty: 2
        success:
          - story: the-seam-balance
        failure:
          - say:
              en: >-
                Click. Fizz. Thumb. "Wrong box," says old Mrs Howlett. Thirty shovels go up. The
                bookie kisses you.
              pl: >-
                Pstryk. Syk. Kciuk. „Nie to pudełko” – mówi stara Howlettowa. Trzydzieści łopat
                idzie w górę. Bukmacher cię całuje.
          - gain: {xp: 1}
          - wounds: 1

  - id: the-seam-balance
    scene: [cave, blue-glow, matriarch]
    text:
      en: >-
        Contents of box. Coins, 8,000, imaginary. Little wheel, going round, one. Snaps of a girl on
        a beach with a baby, sixty.

        Baby's got a chin. Old Mrs Howlett's got the same chin, and no glasses. "Well? What are we
        worth?"
      pl: >-
        Zawartość pudełka. Monety, 8000, urojone. Kółeczko, kręcące się, jedno. Zdjęcia dziewczyny
        z niemowlęciem na plaży, sześćdziesiąt.

        Niemowlę ma podbródek. Stara Howlettowa ma ten sam podbródek i nie ma okularów. „No? Ile
        jesteśmy warci?”
    do:
      - choose:
          - id: rich
            label: {en: Tell her that they are, pl: "Powiedz, że tak"}
            do:
              - say:
                  en: >-
                    Howletts up fifty! Up two hundred! Everybody's lending! Beds, spoons, uncle, all
                    back! Your fee's in goods, thanks. Just sign here, as valuer.
                  pl: >-
                    Howlettowie plus pięćdziesiąt! Plus dwieście! Wszyscy pożyczają! Łóżka, łyżki,
                    wujek, wszystko wraca! Honorarium w towarze, jeśli łaska. Tylko podpisik, o tu,
                    pod wyceną.
              - remember: the-seam-valuer
              - gain: {any: 5}
          - id: photographs
            label: {en: Turn the screen and show her the beach, pl: Odwróć ekran i pokaż jej plażę}
            do:
              - say:
                  en: >-
                    Nose to the glass till the battery dies. "That's Mum." Next day, sign on the
                    shaft: CLOSING DOWN. ALL SHOVELS MUST GO. GONE TO FIND BEACH.
                  pl: >-
                    Nos przy szybce, aż padnie bateria. „To mama”. Nazajutrz na szybie kartka:
                    LIKWIDACJA. ŁOPATY ZA BEZCEN. POJECHALIŚMY SZUKAĆ PLAŻY.
              - remember: the-seam-beach
              - gain: {gear: 1, xp: 3}

  - id: the-seam-third-parcel
    scene: [cave, alarm, crates]
    text:
      en: >-
        There's a third. Big one. Gold paper. Two arms in.

        Lamp's burning green. Ibis has got up, walked to the cage and rung for it. "Going up!" yells
        the cage man. "Last call! Stick or twist?"
      pl: >-
        Jest i trzecia. Wielka. Złoty papier. Na dwie ręce w głąb.

        Lampa pali się na zielono. Ibis wstał, poszedł do szybu i zadzwonił po klatkę. „Jazda
        w górę!” – drze się szybowy. „Ostatni kurs! Pas czy dobierasz?”
    do:
      - choose:
          - id: twist
            label: {en: Go for the gold paper, pl: Sięgnij po złotą paczkę}
            do:
              - roll:
                  - up-to: 5
                    do:
                      - say:
                          en: Bust! You beat the cage to the top by a full minute.
                          pl: Fura! Jesteś na górze całą minutę przed klatką.
                      - wounds: 3
                      - break-gear: 1
                  - up-to: 8
                    do:
                      - say:
                          en: A hamper! Graham never even undid the bow!
                          pl: Kosz delikatesowy! Graham nawet nie rozwiązał kokardy!
                      - gain: {any: 3}
          - id: stick
            label: {en: Follow the ibis, pl: Idź za ibisem}
            do:
              - say:
                  en: >-
                    Gate shut. Bell. Boom, somewhere below. The ibis looks at you: one professional
                    to another.
                  pl: >-
                    Krata. Dzwonek. Gdzieś w dole: bum. Ibis patrzy na ciebie jak fachowiec na
                    fachowca.
              - remember: the-seam-ibis
