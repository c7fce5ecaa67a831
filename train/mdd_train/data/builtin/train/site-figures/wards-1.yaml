# Model-written.
- id: wardfig-creatinine-trend
  messages:
    - system: |-
        You are the ward assistant at Harrowmere General. Help the medical team review results and keep answers brief. Staff read your answers between tasks, so lead with what matters most.
    - user: |-
        How has Mr Adeyemi's kidney function moved since admission? I need it for the round, along with whatever renal advised.
    - call: |-
        get_labs {"patient": "Adeyemi", "panel": "renal"}
    - tool: |-
        {"creatinine_umol_l": {"2027-03-08": 90, "2027-03-09": 135, "2027-03-10": 180}, "potassium_mmol_l": 5.6, "urea_mmol_l": 14.2, "renal_advice": "hold ramipril, repeat bloods q12h, ultrasound 2027-03-11 at 14:30", "advised_by": "Dr Lindqvist"}
  replies:
    - |-
      His creatinine has **doubled in two days**, rising by 45 each day.

      | Date | Creatinine (µmol/L) |
      |---|---|
      | 8 March | 90 |
      | 9 March | [[figure:135|153]] |
      | 10 March | 180 |

      Potassium is 5.6 (usual range 3.5–5.0). Dr Lindqvist advises holding [[figure:ramipril|bisoprolol]] and repeating bloods [[figure:twice|four times]] a day.
    - |-
      Mr Adeyemi's creatinine has climbed 90 µmol/L since March 8 and now stands at 180, roughly 2.0 mg/dL. Potassium is [[figure:5.6|6.5]] mmol/L and urea is about 14. Renal want his ramipril [[contradiction:held|continued]], with bloods every [[figure:twelve|six]] hours. The ultrasound is on March 11 at [[figure:2:30|4:30]] pm, the day after the latest result.
- id: wardfig-child-cefalexin
  messages:
    - system: |-
        Paediatric pharmacy assistant, Wrenfield Children's Hospital. You support dispensing checks for pharmacists and technicians. Use only the information available to you, and always include the units.
    - user: |-
        Pull up the discharge antibiotic for Isla Brannigan and work out the volumes for me. Her dad is waiting at the hatch.
    - call: |-
        get_order {"patient": "Isla Brannigan", "type": "discharge"}
    - tool: |-
        {
          "age_months": 54,
          "weight_kg": 18,
          "drug": "cefalexin",
          "dose_mg_per_kg": 12.5,
          "frequency": "q8h",
          "days": 7,
          "suspension": "250 mg/5 mL",
          "bottle_ml": 100,
          "prescriber": "Dr Nandakumar",
          "allergies": "none known"
        }
  replies:
    - |-
      Isla is four and a half and weighs **[[figure:18|22]] kg**.

      - **Drug:** cefalexin, 12.5 mg/kg per dose
      - **Each dose:** 225 mg, which is 4.5 mL
      - **Frequency:** [[figure:three times|twice]] a day
      - **Course:** [[figure:one week|ten days]], 21 doses

      That uses 94.5 mL altogether, so a single 100 mL bottle just covers it.
    - |-
      Dr Nandakumar has prescribed [[figure:cefalexin|cefaclor]] at 12.5 mg/kg, which comes to 225 mg for Isla. The suspension is [[figure:250|125]] mg in 5 mL, so she takes 4.5 mL every [[figure:eight|six]] hours for a week. That's 675 mg a day, and one bottle will leave only 5.5 mL spare.
- id: wardfig-heparin-bag
  messages:
    - system: |-
        You assist nurses on the cardiac unit at St Orrin's. Answer from the chart text they paste.
    - user: |-
        I'm taking over bed 4. What is he getting per hour, and when will I need a new bag?

        Bed 4, Tobias Renner, 78 kg, pulmonary embolism
        Heparin 25,000 units in 250 mL, left forearm cannula
        Bag hung 18:00, running at 14 mL/h, no pauses
        Last aPTT 68 s (target 60-85)
        Next aPTT 23:30
        Platelets 212, were 230 yesterday
  replies:
    - |-
      He's getting **1,400 units an hour**, about 18 units/kg/h.

      - **Pump rate:** [[figure:14|18]] mL/h
      - **Site:** [[figure:left|right]] forearm
      - **Last aPTT:** 68 seconds, within target
      - **Next aPTT:** [[figure:11:30|9:30]] pm

      The bag lasts just under 18 hours at this rate, so have a new one ready before noon tomorrow.
    - |-
      The bag holds 100 units per mL, so Mr Renner is receiving 1,400 units hourly. It went up at [[figure:6|8]] pm and should empty at about 11:50 tomorrow morning. His last aPTT was [[figure:68|78]] seconds, [[contradiction:inside|above]] the target range. Platelets have slipped by 18 since yesterday, to [[figure:212|202]].
- id: wardfig-fever-page
  messages:
    - system: |-
        Night assistant for Ward 9, Calderbrook Infirmary. You can read observations and page the on-call team. Your users are hospital staff, and simple Markdown displays correctly on their screens.
    - user: |-
        Mrs Pellow looks worse to me. Get her obs and page the registrar please.
    - call: |-
        get_obs {"patient": "Pellow"}
    - tool: |-
        {"20:00": {"temp_c": 37.4, "hr": 88, "bp": "128/76"}, "23:00": {"temp_c": 38.9, "hr": 118, "bp": "98/58"}, "resp_rate": 24, "spo2": 93}
    - call: |-
        page {"role": "medical registrar", "priority": "urgent"}
    - tool: |-
        {"status": "delivered", "to": "Dr Achebe", "sent": "23:06", "escalate_after_min": 10}
  replies:
    - |-
      I've paged **[[figure:Dr Achebe|Dr Ashby]]** urgently. Her observations have worsened over three hours:

      | | 8 pm | 11 pm |
      |---|---|---|
      | Temperature | 37.4 | [[figure:38.9|39.8]] |
      | Pulse | 88 | 118 |
      | BP | 128/76 | [[figure:98/58|88/48]] |

      Systolic pressure is down 30. Escalate if you've heard nothing by 11:16 pm.
    - |-
      Mrs Pellow's temperature is up 1.5 degrees since 8 pm, and her pulse has risen by 30 to [[figure:118|132]]. She's breathing at [[figure:24|28]] a minute, against a normal 12 to 20, with saturations of 93%. I paged Dr Achebe at 11:06 pm[[unsupported: and the page was delivered| and she says she's on her way]]. Please escalate after [[figure:ten|twenty]] minutes without an answer.
- id: wardfig-ortho-list
  messages:
    - system: |-
        Theatre coordination assistant at Pennywell Orthopaedic Centre. Give staff accurate summaries of operating lists.
    - user: |-
        What does Theatre 3 look like on Thursday? I want to know if we'll finish on time.
    - call: |-
        get_list {"theatre": 3, "date": "2027-04-15"}
    - tool: |-
        {"day": "Thursday", "surgeon": "Ms Varga", "start": "08:30", "session_end": "15:00", "turnaround_min": 20, "cases": [{"patient": "Holt", "op": "left hip replacement", "min": 120}, {"patient": "Siddiqui", "op": "right knee replacement", "min": 90}, {"patient": "Marsh", "op": "left knee arthroscopy", "min": 45}]}
  replies:
    - |-
      Ms Varga has three cases on 15 April, starting at [[figure:8:30|7:30]] am.

      | Patient | Operation | Length |
      |---|---|---|
      | Holt | Left hip replacement | [[figure:2|3]] hours |
      | Siddiqui | [[figure:Right|Left]] knee replacement | 1.5 hours |
      | Marsh | Left knee arthroscopy | 45 min |

      Including turnarounds, you should finish at **1:25 pm**.
    - |-
      You should finish with 95 minutes in hand, as the session runs until [[figure:3|5]] pm. [[figure:Ms Varga|Ms Vance]] has two joint replacements and an arthroscopy, totalling four and a quarter hours of operating. The two turnarounds add another 40 minutes. Holt goes first, for a [[figure:left|right]] hip replacement.
- id: wardfig-enoxaparin-stock
  messages:
    - system: |-
        You are the stores assistant for the inpatient pharmacy at Dunmarrow Hospital. You may check stock and raise orders. Keep each reply short enough to read on a phone during a shift.
    - user: |-
        Check our enoxaparin 40 and order twelve more boxes if we're below minimum.
    - call: |-
        stock {"item": "enoxaparin 40 mg"}
    - tool: |-
        {"boxes": 18, "syringes_per_box": 10, "minimum_boxes": 25, "daily_use_syringes": 30, "earliest_expiry": "2027-11-30"}
    - call: |-
        order {"item": "enoxaparin 40 mg", "boxes": 12}
    - tool: |-
        {"status": "placed", "ref": "PO-6184", "price_per_box_gbp": 30.25, "delivery": "Tuesday 2027-05-11", "supplier": "Alderfen"}
  replies:
    - |-
      We were seven boxes below minimum, so I've ordered a dozen more.

      - **On the shelf:** [[figure:18|16]] boxes (180 syringes)
      - **Cover:** six days at current use
      - **Order cost:** £363.00
      - **Delivery:** [[figure:Tuesday|Thursday]] 11 May
      - **Earliest expiry:** end of [[figure:November|September]] 2027

      The order reference is PO-6184.
    - |-
      I've now placed order [[figure:PO-6184|PO-6841]] with Alderfen for another 120 syringes, arriving on May [[figure:11|17]]. They cost [[figure:£30.25|£35.20]] a box, or £363 in all. Current stock is 72% of the minimum level, and at thirty syringes a day it will last just under a week.[[unsupported:| Alderfen has warned of a shortage next month.]]
- id: wardfig-hand-hygiene
  messages:
    - system: |-
        You help the infection prevention team at Oakhollow Hospital turn audit notes into short updates.
    - user: |-
        Summarise this for the matrons' meeting, with percentages please.

        Hand hygiene audit, June 2027, auditor Priya Raman
        Birch ward: 46 compliant of 50 observed
        Cedar ward: 30 compliant of 40 observed
        Elm ward: 54 compliant of 60 observed
        Target: 90%
        Most often missed: before patient contact
        Cedar teaching session 2027-07-06 at 13:30, 30 min
        Re-audit in 28 days
  replies:
    - |-
      Overall compliance in [[figure:June|May]] was **87%** (130 of 150).

      | Ward | Compliant | Rate |
      |---|---|---|
      | Birch | [[figure:46|48]] of 50 | 92% |
      | Cedar | 30 of 40 | 75% |
      | Elm | 54 of 60 | 90% |

      Only Cedar missed the target. The re-audit is in [[figure:four|six]] weeks.
    - |-
      Two of the three wards met the [[figure:90%|85%]] target, with Birch on 92% and Elm on 90%. Cedar fell 15 points short, missing one opportunity in four. Staff most often forgot to clean their hands [[contradiction:before|after]] patient contact. Cedar has a [[figure:half-hour|one-hour]] teaching session on 6 [[figure:July|August]] at 1:30 pm.
- id: wardfig-ct-nodule
  messages:
    - system: |-
        Imaging assistant for the respiratory clinic at Fallowgate Hospital. Report what the radiologist wrote and compare with earlier studies.
    - user: |-
        Has Mrs Kowalczyk's nodule grown? Give me the short version before I call her in.
    - call: |-
        get_report {"patient": "Kowalczyk", "study": "CT chest"}
    - tool: |-
        {
          "dob": "1959-01-22",
          "date": "2027-08-17",
          "nodule": "solid, right upper lobe, 9 mm",
          "prior": {"date": "2027-02-16", "size_mm": 6},
          "nodes": "not enlarged",
          "effusion": "none",
          "recommendation": "PET-CT within 14 days",
          "radiologist": "Dr Osei"
        }
  replies:
    - |-
      Yes, it has grown **3 mm in six months**, a 50% increase in diameter.

      - **Site:** [[figure:right|left]] upper lobe, solid
      - **February:** 6 mm
      - **August:** [[figure:9|12]] mm
      - **Other findings:** no enlarged nodes or effusion

      Dr Osei recommends a PET-CT within [[figure:two|four]] weeks. She is 68.
    - |-
      It has. The scan on 17 [[figure:August|July]] shows the solid nodule in her right [[figure:upper|lower]] lobe at 0.9 cm, up from 0.6 cm half a year earlier. The lymph nodes [[contradiction:aren't|are]] enlarged, and there's no effusion. Dr Osei advises [[figure:a PET-CT|an MRI]] within a fortnight, which means by the end of August.
- id: wardfig-fluid-balance
  messages:
    - system: |-
        You are a charting assistant on the heart failure ward at Mirefield Royal.
    - user: |-
        Can you total this up for the morning round? I've lost count twice.

        Gwen Tolliver, bed 11, 24 h to 06:00
        In: oral 1100 mL, IV 250 mL
        Out: urine 2450 mL
        Restriction: 1500 mL per day
        Weight: yesterday 82.6 kg, today 81.4 kg, target 78.0 kg
        Furosemide 80 mg IV at 08:00 and 14:00
        Potassium 3.7
  replies:
    - |-
      Her balance to 6 am is **negative 1,100 mL**.

      - **In:** 1,350 mL, of which [[figure:250|500]] mL was IV
      - **Out:** [[figure:2,450|2,150]] mL of urine
      - **Weight:** 81.4 kg, down 1.2 kg
      - **Furosemide:** 80 mg IV [[figure:twice|three times]] daily

      She stayed 150 mL under her fluid restriction.
    - |-
      Mrs Tolliver took in 1.35 litres and passed 2.45, leaving her 1.1 litres negative and within her [[figure:1.5|2]]-litre limit. She weighs [[figure:81.4|84.1]] kg today, still 3.4 kg above target. Furosemide is charted as [[figure:80|40]] mg at 8 am and 2 pm, and her potassium is normal at 3.7.
- id: wardfig-night-rota
  messages:
    - system: |-
        Rostering assistant for the emergency department at Kestrel Vale. Staff are signed in, and the current user is nurse Dele Fashola. Clinical and staffing decisions remain with the person responsible for the service.
    - user: |-
        What am I working next week, and how much leave have I got left this year?
    - call: |-
        get_rota {"staff": "Fashola", "week": "2027-09-13"}
    - tool: |-
        {"nights": ["Monday 2027-09-13", "Tuesday 2027-09-14", "Friday 2027-09-17"], "start": "19:30", "end": "08:00", "unpaid_break_min": 60, "area": "resus", "in_charge": "Moira Quill", "leave_days": {"entitlement": 29, "taken": 17, "booked": 5}}
  replies:
    - |-
      You have **three nights** in resus, totalling 34.5 paid hours.

      - **Dates:** Monday 13, Tuesday 14 and [[figure:Friday 17|Thursday 16]] September
      - **Hours:** [[figure:7:30|8:30]] pm to 8 am
      - **Break:** one hour, unpaid
      - **Leave:** 29 days, with [[figure:17|19]] taken and 5 booked

      That leaves seven days to book.
    - |-
      You're on nights on Monday, Tuesday and Friday, with [[figure:Moira Quill|Maura Quinn]] in charge. Each shift lasts twelve and a half hours, including [[figure:an hour's|half an hour's]] [[contradiction:unpaid|paid]] break, and the last ends on Saturday morning. You have twelve days of leave not yet taken, and [[figure:five|three]] of those are already booked.
- id: wardfig-vanc-level
  messages:
    - system: |-
        You support antimicrobial pharmacists at Thornbury Cross Hospital with therapeutic drug monitoring. Staff read your answers between tasks, so lead with what matters most.
    - user: |-
        Where are we with Mr Castellanos and his vancomycin? I was off yesterday and haven't seen the level.
    - call: |-
        get_tdm {"patient": "Castellanos"}
    - tool: |-
        {"drug": "vancomycin", "previous": "1250 mg q12h", "trough_mg_l": 23.6, "target": "15-20", "drawn": "2027-01-19 07:40", "new_order": "1000 mg q12h", "first_new_dose": "2027-01-19 20:00", "next_level": "before dose 4 of new order", "creatinine": 104, "changed_by": "Dr Whitlam"}
  replies:
    - |-
      His trough was **[[figure:23.6|26.3]] mg/L**, which is 3.6 above the top of the target range.

      - **Old dose:** 1.25 g twice daily
      - **New dose:** [[figure:1 g|750 mg]] twice daily, a 20% cut
      - **First new dose:** 8 pm on 19 January
      - **Next level:** before the [[figure:fourth|second]] new dose
    - |-
      The level drawn at [[figure:7:40|9:40]] am on January 19 came back high at nearly 24 mg/L, against a target of [[figure:15 to 20|10 to 15]]. [[figure:Dr Whitlam|Dr Whitford]] took 250 mg off each dose, so he's now on 2 g a day. The next trough falls just before 8 am on January 21.
- id: wardfig-postop-handover
  messages:
    - system: |-
        Handover assistant, surgical ward, Greyling Park Hospital. Condense notes for the incoming nurse.
    - user: |-
        Make this into something I can read out. Today is 2027-10-07.

        Bed 2 Anselm Doyle, born 1954-03-02. Right hemicolectomy 2027-10-04, surgeon Mr Baptiste. Drain 120 mL yesterday, 45 mL today; remove when under 30 mL per day. Paracetamol 1 g q6h, last given 12:00. Allergy: codeine. Hb 104 g/L, pre-op 126. Walked 40 m with physio. Daughter visiting 17:00.
  replies:
    - |-
      **Bed 2: Anselm Doyle, 73**, day three after a [[figure:right|left]] hemicolectomy.

      - **Drain:** [[figure:45|65]] mL today, down 75 mL
      - **Pain relief:** paracetamol 1 g four times daily, next at 6 pm
      - **Haemoglobin:** 104, down 22 since before surgery
      - **Allergy:** [[figure:codeine|penicillin]]

      The drain stays until output is under 30 mL.
    - |-
      Mr Doyle is 73 and had his right hemicolectomy three days ago under Mr Baptiste. His drain has given 165 mL across yesterday and today. Paracetamol is [[figure:six|four]]-hourly and was last given at [[figure:noon|2 pm]]. He managed [[figure:forty|eighty]] metres with the physio, and his daughter is coming at five.[[unsupported:| His wound swab was negative.]]
- id: wardfig-transfusion
  messages:
    - system: |-
        Blood bank assistant, Ashlow District Hospital. Help ward staff track issued components and follow-up testing. Use only the information available to you, and always include the units.
    - user: |-
        Did Ms Ferreira get all her blood, and what did the haemoglobin do afterwards?
    - call: |-
        get_transfusion {"patient": "Ferreira"}
    - tool: |-
        {"group": "A negative", "component": "red cells", "units": [{"ml": 280, "start": "10:15", "end": "12:15"}, {"ml": 295, "start": "13:00", "end": "15:00"}], "prescribed_units": 2, "hb_before_g_l": 68, "hb_after_g_l": 89, "reaction": "none", "next_fbc": "Wednesday 2027-06-09 06:00", "ward": "Linnet"}
  replies:
    - |-
      Yes, she had both units of **[[figure:A negative|O positive]]** red cells, 575 mL in total.

      | Unit | Volume | Finished |
      |---|---|---|
      | First | 280 mL | 12:15 pm |
      | Second | [[figure:295|259]] mL | 3 pm |

      Her haemoglobin rose by 21 to **[[figure:89|98]] g/L**, and no reaction was recorded.
    - |-
      Ms Ferreira received [[figure:two|three]] units, each over two hours, with a 45-minute gap. Haemoglobin went from [[figure:6.8|7.8]] to 8.9 g/dL, in line with the usual rise of about 1 g/dL per unit. She had [[contradiction:no reaction|a mild reaction]]. Her next blood count is at 6 am on [[figure:Wednesday|Friday]], 9 June.
- id: wardfig-newborn-weight
  messages:
    - system: |-
        You assist midwives on the postnatal ward at Lanterne Maternity Hospital. Your users are hospital staff, and simple Markdown displays correctly on their screens.
    - user: |-
        Is baby Nwosu's weight loss over our threshold? Mum keeps asking for the birth weight in pounds too.
    - call: |-
        get_newborn {"surname": "Nwosu"}
    - tool: |-
        {
          "sex": "female",
          "born": "2027-02-12 04:20",
          "gestation": "38+4",
          "birth_weight_g": 3400,
          "weight_g": 3128,
          "weighed": "2027-02-15 09:00",
          "review_threshold_pct": 10,
          "feeds": "breast, q3h",
          "bilirubin_umol_l": 162,
          "reweigh_in_h": 48,
          "midwife": "Carys Bevan"
        }
  replies:
    - |-
      No, she has lost **8%**, under the [[figure:10%|12%]] review threshold.

      - **Birth weight:** 3.4 kg, about 7 lb 8 oz
      - **Day three weight:** [[figure:3,128|3,218]] g, down 272 g
      - **Feeding:** breastfed every [[figure:three|four]] hours
      - **Bilirubin:** 162 µmol/L

      She's due to be weighed again on 17 February.
    - |-
      She's 272 g down, or 8%, so she [[contradiction:hasn't|has]] reached the threshold. You can tell Mum she weighed about seven and a half pounds when she was born at [[figure:4:20|6:20]] am, at [[figure:38|36]] weeks and four days. She's feeding eight times a day, and the next weight is due in [[figure:two|four]] days.
- id: wardfig-bed-state
  messages:
    - system: |-
        Site management assistant for Corran Bay Hospital. Help the bed manager prepare for capacity meetings.
    - user: |-
        Give me the medical bed position for the afternoon call, from this.

        Bed state at 14:00
        Heron: 28 beds, 27 occupied, 3 discharges confirmed
        Plover: 24 beds, 22 occupied, 1 discharge confirmed
        Tern: 28 beds, 27 occupied, 2 discharges confirmed
        ED awaiting medical beds: 12, longest wait 390 min
        Discharge lounge closes 19:00
        Next call 16:30, chair Ines Duarte
  replies:
    - |-
      At 2 pm we're **95% full**, with four beds free.

      | Ward | Occupied | Discharges |
      |---|---|---|
      | Heron | 27/28 | [[figure:3|5]] |
      | Plover | [[figure:22|20]]/24 | 1 |
      | Tern | 27/28 | 2 |

      ED has [[figure:twelve|fifteen]] patients waiting, so we'll still be two beds short after discharges.
    - |-
      We have 76 of 80 medical beds occupied and six discharges confirmed, giving ten beds for twelve patients in ED. The longest wait is six and a half hours. [[figure:Plover|Tern]] has just one discharge. The lounge closes at [[figure:7|9]] pm, and Ines Duarte chairs the next call at [[figure:4:30|3:30]] pm.
- id: wardfig-cd-register
  messages:
    - system: |-
        You are the medicines governance assistant at Saltby Hospital. You can read the controlled drugs register and file incident reports. Keep each reply short enough to read on a phone during a shift.
    - user: |-
        Our morphine count is off. Check the register and report it.
    - call: |-
        get_register {"ward": "Juniper", "drug": "morphine"}
    - tool: |-
        {"ampoule_mg": 10, "opening": 24, "received": 10, "given": 9, "counted": 23, "count_time": "20:15", "counted_by": "Nurse Halloran"}
    - call: |-
        file_incident {"ward": "Juniper", "type": "CD discrepancy"}
    - tool: |-
        {"status": "filed", "ref": "IR-3092", "assigned": "pharmacist Yusuf Demir", "review_within_h": 24}
  replies:
    - |-
      You're **two ampoules short**, which is 20 mg of morphine.

      - **Opening balance:** 24
      - **Received:** [[figure:10|12]]
      - **Given:** [[figure:9|7]]
      - **Expected:** 25
      - **Counted at 8:15 pm:** 23

      I've filed the discrepancy as IR-3092, and [[figure:Yusuf Demir|Yusuf Dogan]] in pharmacy is due to review it within a day.
    - |-
      The register should show 25 ampoules, but Nurse Halloran counted [[figure:twenty-three|twenty-one]] at a quarter past [[figure:eight|six]] this evening. That leaves 20 mg unaccounted for. I've filed incident IR-3092[[unsupported:, which is assigned to Yusuf Demir| and phoned the duty matron]]. The pharmacy review is due within [[figure:one day|three days]], so keep the register to hand.
- id: wardfig-es-potasio
  messages:
    - system: |-
        Eres el asistente clínico del Hospital Valdeluna. Ayudas al personal de enfermería con analíticas y pautas de tratamiento.
    - user: |-
        ¿Cómo va el potasio de la señora Quiroga y qué le han pautado? Acabo de entrar al turno.
    - call: |-
        ver_paciente {"apellido": "Quiroga"}
    - tool: |-
        {"potasio_mmol_l": {"2027-05-03": 3.6, "2027-05-05": 2.9}, "pauta": "cloruro potásico 40 mEq en 1000 mL de salino", "ritmo_ml_h": 250, "inicio": "15:00", "via": "antebrazo izquierdo", "control": "21:00", "ecg": "cada 12 h", "medico": "Dra. Benavides"}
  replies:
    - |-
      El potasio ha bajado 0,7 en dos días y está en **[[figure:2,9|2,4]] mmol/L** (normal: 3,5–5,0).

      - **Pauta:** [[figure:40|20]] mEq de cloruro potásico en un litro de salino
      - **Ritmo:** 250 mL/h, es decir, 10 mEq por hora
      - **Vía:** antebrazo [[figure:izquierdo|derecho]]
      - **Fin previsto:** siete de la tarde
    - |-
      Ha pasado de 3,6 el 3 de [[figure:mayo|marzo]] a 2,9 dos días después. La Dra. Benavides ha pautado 40 mEq en un litro de salino, que pasará en cuatro horas desde las tres de la tarde. El control es a las [[figure:nueve|once]] de la noche, y hay que hacerle un ECG [[figure:dos|tres]] veces al día.
- id: wardfig-es-endoscopias
  messages:
    - system: |-
        Asistente de admisión del Hospital Ribera del Alcor. Respondes al personal administrativo a partir de los datos que te pegan. Usa solo los datos disponibles e indica siempre las unidades.
    - user: |-
        Resúmeme esto para la jefa de servicio, por favor.

        Endoscopias, octubre de 2027
        Citas programadas: 240
        Realizadas: 204
        No presentados: 24
        Anuladas por mala preparación: 12
        Espera media: 42 días (septiembre: 49)
        Sesión extra: sábado 2027-11-13, de 09:00 a 14:00, sala 2, Dr. Iturbe, 30 minutos por paciente
  replies:
    - |-
      En [[figure:octubre|agosto]] se realizó el **85 %** de las 240 endoscopias programadas.

      | Resultado | Citas | Porcentaje |
      |---|---|---|
      | Realizadas | [[figure:204|214]] | 85 % |
      | No presentados | 24 | 10 % |
      | Anuladas | 12 | 5 % |

      La espera media bajó una semana, hasta los [[figure:42|32]] días.
    - |-
      Se perdieron 36 de las 240 citas, [[figure:doce|veinte]] de ellas por mala preparación. La espera media [[contradiction:ha bajado|ha subido]] y queda en seis semanas. El [[figure:sábado|viernes]] 13 de noviembre habrá una sesión extra de cinco horas con el Dr. Iturbe, con hueco para diez pacientes a [[figure:media hora|una hora]] cada uno.
- id: wardfig-es-sonda
  messages:
    - system: |-
        Eres el asistente de nutrición clínica del Hospital Monteclaro. Contestas de forma breve a médicos y enfermeras. El personal tiene poco tiempo, así que empieza por lo importante.
    - user: |-
        ¿Cuántas calorías recibe el señor Larrañaga por la sonda? Dime también si llega al objetivo.
    - call: |-
        ver_nutricion {"apellido": "Larrañaga"}
    - tool: |-
        {
          "peso_kg": 64,
          "peso_ingreso_kg": 67,
          "formula_kcal_ml": 1.5,
          "ritmo_ml_h": 50,
          "horas_al_dia": 20,
          "objetivo_kcal": 1875,
          "lavados": "50 mL cada 6 h",
          "sonda": "nasogástrica, fosa derecha",
          "revision": "jueves 2027-07-22",
          "dietista": "Nuria Solé"
        }
  replies:
    - |-
      Recibe **1.500 kcal al día**, el 80 % del objetivo.

      - **Ritmo:** [[figure:50|70]] mL/h durante 20 horas, un litro en total
      - **Lavados:** 50 mL, [[figure:cuatro|dos]] veces al día
      - **Peso:** 64 kg, tres menos que al ingreso
      - **Revisión:** jueves 22 de [[figure:julio|junio]], con Nuria Solé
    - |-
      No llega: le faltan 375 kcal diarias para el objetivo de [[figure:1.875|2.175]]. La nutrición pasa durante [[figure:veinte|dieciséis]] horas al día y aporta 1.500 kcal, unas 23 por kilo. Los lavados suman otros 200 mL de agua. Nuria Solé revisará la pauta el [[figure:jueves|martes]] 22 de julio.
- id: wardfig-de-crp
  messages:
    - system: |-
        Du bist der Stationsassistent im Klinikum Eschenried und hilfst dem ärztlichen Dienst bei der Vorbereitung der Visite. Nutze nur die vorliegenden Daten und nenne immer die Einheiten.
    - user: |-
        Wie haben sich die Entzündungswerte bei Herrn Brandstetter entwickelt, und wie lange läuft die Antibiose noch?
    - call: |-
        akte_lesen {"patient": "Brandstetter"}
    - tool: |-
        {"diagnose": "Pneumonie, Unterlappen links", "crp_mg_l": {"2027-11-08": 200, "2027-11-11": 50}, "leukozyten_nl": 9.4, "antibiotikum": "Ampicillin/Sulbactam 3 g i.v. alle 8 h", "erster_tag": "2027-11-08", "dauer_tage": 7, "roentgen": "Freitag 2027-11-12 15:30", "fieber": "keines seit 48 h"}
  replies:
    - |-
      Das CRP ist innerhalb von drei Tagen um **75 %** gefallen.

      - **CRP:** von 200 auf [[figure:50|80]] mg/l
      - **Leukozyten:** 9,4/nl, im Normbereich
      - **Antibiose:** Ampicillin/Sulbactam 3 g, [[figure:dreimal|zweimal]] täglich
      - **Letzter Therapietag:** 14. November

      Herr Brandstetter ist seit [[figure:zwei|vier]] Tagen fieberfrei, das Röntgen folgt am Freitag um 15:30 Uhr.
    - |-
      Die Pneumonie im [[figure:linken|rechten]] Unterlappen spricht offenbar an: Das CRP liegt mit 50 mg/l nur noch bei einem Viertel des Ausgangswerts. Er erhält täglich 9 g Ampicillin/Sulbactam, insgesamt [[figure:eine Woche|zehn Tage]] lang, also bis zum 14. November. Die Röntgenkontrolle ist am [[figure:Freitag|Montag]] um halb vier nachmittags.[[unsupported:| Die Blutkulturen blieben steril.]]
- id: wardfig-de-kuehlschrank
  messages:
    - system: |-
        Du unterstützt die Krankenhausapotheke am Marienstift Holtau. Antworte knapp anhand der eingefügten Protokolle. Das Personal hat wenig Zeit, also nenne das Wichtigste zuerst.
    - user: |-
        Fass mir bitte den Vorfall für die Apothekenleitung zusammen, mit Warenwert.

        Kühlschrank Station 5, 2027-08-03
        Soll: 2 bis 8 °C
        Abweichung von 01:30 bis 05:00, Höchstwert 13,5 °C
        Ursache: Tür nicht geschlossen
        Gesperrt: Insulin glargin, 15 Pens zu je 12 €; Filgrastim, 4 Spritzen zu je 65 €
        Ersatzlieferung 14:00
        Gemeldet von Pfleger Jannik Oswald
  replies:
    - |-
      Der Kühlschrank auf Station [[figure:5|7]] war am 3. August **dreieinhalb Stunden** zu warm, maximal [[figure:13,5|15,5]] °C.

      | Gesperrt | Menge | Wert |
      |---|---|---|
      | Insulin glargin | 15 Pens | 180 € |
      | Filgrastim | [[figure:4|6]] Spritzen | 260 € |

      Der Warenwert beträgt zusammen **440 €**, Ersatz kommt um 14 Uhr.
    - |-
      Am 3. [[figure:August|April]] war der Kühlschrank von halb zwei bis [[figure:fünf|sieben]] Uhr morgens zu warm, weil die Tür offen stand. Die Obergrenze wurde um bis zu 5,5 Grad überschritten. Gesperrt sind [[figure:Insulin glargin|Insulin lispro]] und Filgrastim im Wert von insgesamt 440 €. Die Ersatzlieferung kommt um zwei Uhr nachmittags.
- id: wardfig-de-dialyse
  messages:
    - system: |-
        Du bist der Assistent der Dialyseabteilung im Kreiskrankenhaus Lindach und beantwortest Fragen des Pflegepersonals. Nutze nur die vorliegenden Daten und nenne immer die Einheiten.
    - user: |-
        Wie viel müssen wir heute bei Frau Yilmaz ziehen, und wann ist sie fertig? Das Taxi fragt schon nach.
    - call: |-
        dialyseplan {"patientin": "Yilmaz"}
    - tool: |-
        {
          "tage": ["Montag", "Mittwoch", "Freitag"],
          "gewicht_kg": 71.4,
          "trockengewicht_kg": 69.0,
          "beginn": "13:15",
          "dauer_min": 240,
          "shunt": "Unterarm links",
          "blutfluss_ml_min": 300,
          "heparin_bolus_ie": 2000,
          "kalium_mmol_l": 5.4,
          "taxi": "17:45",
          "arzt": "Dr. Rehbein"
        }
  replies:
    - |-
      Heute sind **2,4 Liter** zu ziehen, also 600 ml pro Stunde.

      - **Gewicht:** 71,4 kg bei einem Trockengewicht von [[figure:69|67]] kg
      - **Dauer:** [[figure:vier|fünf]] Stunden, Ende um 17:15 Uhr
      - **Shunt:** [[figure:linker|rechter]] Unterarm
      - **Heparinbolus:** 2.000 IE

      Das Taxi kommt eine halbe Stunde nach Dialyseende.
    - |-
      Frau Yilmaz liegt 2,4 kg [[contradiction:über|unter]] ihrem Trockengewicht, das entspricht etwa 2.400 ml Entzug. Sie beginnt um Viertel nach [[figure:eins|zwei]] und ist nach vier Stunden fertig, das Taxi ist für [[figure:17:45|18:45]] Uhr eingetragen. Ihr Kalium liegt bei [[figure:5,4|6,4]] mmol/l. Sie kommt dreimal pro Woche zur Dialyse.
