# Questions as players type them, model-written, with the rules that would settle each.
en:
  Can I pay for a ship with water?: V5 W3
  what happens if my ship sinks: B2
  how do i get rid of dehydration: W12
  Can I move after sailing?: V13
  my truck is too heavy for every ship: V4
  what does a hindrance do: V9 V11
  ambush: L23
  how much water can I carry: W2
  Can I sail with no water?: W9 W10
  who chooses when playing solo: V11
  can I reroll a botch: L18 L17
  how long am I lost: B6
  does armor stop contamination: L24
  can two knights share a ship: V8
  how to repair a ship: B1
  Can I use my pistol against an aquatic enemy?: A1
  do aquatic tokens carry over: A5
  stranded on an island with no money: L33
  when do I level up: L30
  knocked out during a voyage: V12
  dehidration: W10
  what does fuel do: L5
  how many actions per turn: L3
  does the destination story cost an action: P5
  how do I cure an injury: L13
  where can I buy water: W4
  what is broken gear worth: L14
  does my vehicle's ability work at sea: V7
  who wins a tie: L32
  v10: V10
  can i trade with someone who just sailed in: V14
  what do the symbols on a route mean: V9
  do I have to use ammo to shoot: L20
  what if the water pool is empty: W1
  how do I die: L26 B3
  can I explore in a city: L11
  does a fast ship give me water back: V10
  my car is wrecked, can I still drive: L27
  how do i remove radiation: L12 L13
  can I do the same action twice: L3
  can I enter a crater: L4
  enemy survived, what now: L22
  how many weapons can I hold: L28
  do breaches stay on the cutter: V16 B1
  what is severe dehydration: W10 W13
  can I drive on tasmania: P2
  how does armour work: L21
  do I draw a card in a city: L7
  when do I wake up: L25
  can I take two stories at one island: P6
pl:
  Czy mogę zapłacić za statek wodą?: V5 W3
  co sie dzieje gdy statek zatonie: B2
  jak pozbyc sie odwodnienia: W12
  Czy po rejsie mogę się jeszcze ruszyć?: V13
  pojazd jest za ciezki na wszystkie statki: V4
  co robi utrudnienie: V9 V11
  zasadzką: L23
  ile wody moge przewozic: W2
  Czy można wypłynąć bez wody?: W9 W10
  kto wybiera w grze solo: V11
  czy mozna przerzucic pecha: L18 L17
  jak długo jestem zagubiona: B6
  czy pancerz chroni przed skazeniem: L24
  czy dwóch rycerzy może płynąć jednym statkiem: V8
  jak naprawic statek: B1
  Czy mogę strzelać do wodnego wroga?: A1
  czy zetony wodne zostaja na pozniej: A5
  utknąłem na wyspie i nie mam czym zapłacić: L33
  kiedy dostaje awans: L30
  utrata przytomnosci w czasie rejsu: V12
  odwodnenie: W10
  do czego służy paliwo: L5
  ile akcji w turze: L3
  czy akcja destynacji jest darmowa: P5
  jak wyleczyć uraz: L13
  gdzie kupic wode: W4
  ile wart jest popsuty sprzęt: L14
  czy zdolnosc pojazdu dziala na morzu: V7
  kto wygrywa remis: L32
  rzut oka: P3
  czy moge handlowac z kims kto wlasnie przyplynal: V14
  co oznaczają symbole na szlaku: V9
  czy strzelanie zużywa amunicję: L20
  co jeśli skończą się znaczniki wody: W1
  kiedy rycerz ginie: L26 B3
  czy mozna eksplorowac w miescie: L11
  czy szybki statek oddaje wode: V10
  czy wrakiem można jeździć: L27
  jak usunąć promieniowanie: L12 L13
  czy moge zrobic dwa razy te sama akcje: L3
  czy da się wjechać do krateru: L4
  wróg przeżył i co teraz: L22
  ile broni moge trzymac: L28
  czy przebicia zostają na kutrze: V16 B1
  co to krańcowe odwodnienie: W10 W13
  czy mogę jeździć po tasmanii: P2
  jak dziala pancerz: L21
  czy w mieście dobieram kartę: L7
  kiedy odzyskam przytomnosc: L25
  czy moge wziac dwie opowiesci na jednej wyspie: P6
