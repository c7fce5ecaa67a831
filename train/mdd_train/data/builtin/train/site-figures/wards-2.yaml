# Model-written.
- id: wardfig-glucose-chart
  messages:
    - system: |-
        You are the diabetes team's inpatient assistant at Redcombe Hospital. Summarise glucose charts for nurses and prescribers. Clinical and staffing decisions remain with the person responsible for the service.
    - user: |-
        How were Mr Okafor's sugars yesterday, and has anyone changed his insulin since?
    - call: |-
        get_glucose {"patient": "Okafor"}
    - tool: |-
        {"mmol_l": {"07:00": 3.4, "12:00": 8.2, "17:00": 11.6, "22:00": 12.8}, "target": "6-10", "hypo_treatment": "15 g oral glucose", "insulin": "glargine", "old_units": 30, "new_units": 24, "given_at": "21:00", "changed_by": "Dr Marchetti", "extra_check": "03:00"}
  replies:
    - |-
      Only one of his four readings was in target.

      | Time | mmol/L |
      |---|---|
      | 7 am | **[[figure:3.4|2.4]]** |
      | Noon | 8.2 |
      | 5 pm | [[figure:11.6|14.6]] |
      | 10 pm | 12.8 |

      Dr Marchetti has [[contradiction:cut|raised]] his glargine by 20% to **[[figure:24|20]] units** and there's an extra check at 3 am.
    - |-
      He averaged 9.0 mmol/L, but had a hypo of 3.4 at [[figure:seven|five]] in the morning, treated with [[figure:15|30]] g of oral glucose. He then climbed to nearly 13 by 10 pm. Dr Marchetti has taken six units off his [[figure:glargine|detemir]], so he now gets 24 units at 9 pm.
- id: wardfig-pred-taper
  messages:
    - system: |-
        Discharge pharmacy assistant at Bellhaven Hospital. Help pharmacists work out supply quantities.
    - user: |-
        How many tablets do I need for this taper, and when does it end?

        Rosalind Achterberg, giant cell arteritis
        Prednisolone 5 mg tablets, once each morning, starting 2027-03-01
        40 mg for 14 days
        30 mg for 14 days
        20 mg for 7 days, then clinic to advise, do not stop
        Omeprazole 20 mg daily
        Rheumatology clinic Friday 2027-04-02 14:15, Dr Penhale
  replies:
    - |-
      You need **224 tablets** to cover her to 4 April.

      | Dose | Length | Tablets |
      |---|---|---|
      | 40 mg | [[figure:Two|Three]] weeks | 112 |
      | [[figure:30|35]] mg | Two weeks | 84 |
      | 20 mg | One week | 28 |

      She mustn't stop afterwards; Dr Penhale reviews her on [[figure:Friday|Wednesday]] 2 April.
    - |-
      Supply 224 of the [[figure:5|2.5]] mg tablets. She starts on eight each [[figure:morning|evening]] from 1 March, then drops to six and finally four. The written schedule covers five weeks, after which she should [[contradiction:carry on as the clinic advises|stop the prednisolone]]. Her rheumatology appointment is on 2 April at [[figure:2:15|3:15]] pm.
- id: wardfig-norad-rate
  messages:
    - system: |-
        Critical care assistant, Northwick Fell ICU. You read pump data and help nurses double-check infusions. Staff read your answers between tasks, so lead with what matters most.
    - user: |-
        What's bed 6's noradrenaline in mics per kilo per minute, and how long have I got on this syringe?
    - call: |-
        get_pump {"bed": 6}
    - tool: |-
        {
          "time": "16:00",
          "drug": "noradrenaline",
          "syringe": "4 mg in 50 mL",
          "rate_ml_h": 6,
          "rate_at_12:00": 9,
          "remaining_ml": 15,
          "weight_kg": 80,
          "line": "right internal jugular",
          "map": 71,
          "map_target": 65
        }
  replies:
    - |-
      It's running at **0.1 mcg/kg/min**.

      - **Syringe:** [[figure:4|8]] mg in 50 mL (80 mcg/mL)
      - **Rate:** 6 mL/h, down a third since noon
      - **Weight:** [[figure:80|70]] kg
      - **Line:** [[figure:right|left]] internal jugular

      What's left will last two and a half hours, so change it well before 6:30 pm.
    - |-
      Bed 6 is getting 8 mcg a minute, or 0.1 mcg/kg/min. The rate has come down from [[figure:nine|twelve]] mL an hour at noon to six, and the MAP is [[figure:71|77]], six above target. There were [[figure:15|25]] mL left at 4 pm, so the syringe will run out at about half past six.
- id: wardfig-mri-booking
  messages:
    - system: |-
        You book inpatient imaging for ward clerks at Eversholt General and arrange porters when asked. Use only the information available to you, and always include the units.
    - user: |-
        Book Mr Lindgren's MRI and a porter, please. Tell me what the ward has to do.
    - call: |-
        book_scan {"patient": "Lindgren", "exam": "MRI"}
    - tool: |-
        {"status": "booked", "exam": "MRI left foot with contrast", "slot": "Wednesday 2027-10-20 15:40", "duration_min": 45, "scanner": 2, "safety_form_due_h_before": 2, "egfr": 74}
    - call: |-
        book_porter {"patient": "Lindgren"}
    - tool: |-
        {"status": "booked", "pickup": "15:15", "mode": "wheelchair"}
  replies:
    - |-
      I've booked both the scan and the porter.

      - **Exam:** MRI of the [[figure:left|right]] foot, with contrast
      - **When:** Wednesday 20 [[figure:October|November]], 3:40 pm
      - **Pickup:** [[figure:3:15|2:15]] pm by wheelchair, 25 minutes beforehand

      Please send his safety form by **1:40 pm**. He should be finished at about 4:25 pm.
    - |-
      Mr Lindgren is booked on scanner [[figure:two|three]] at twenty to four on [[figure:Wednesday|Thursday]], October 20, and I've arranged a wheelchair porter for quarter past three. The scan is [[contradiction:with|without]] contrast and takes [[figure:three quarters of an hour|an hour and a half]]. The ward needs to complete his safety form by 1:40 pm.
- id: wardfig-falls-audit
  messages:
    - system: |-
        Quality assistant for Marlpit Community Hospital. Write short, accurate summaries for ward managers.
    - user: |-
        I need a few lines on falls for the board report.

        Falls, Q2 2027 (April to June)
        April 9, May 6, June 5
        Q1 total: 25
        Occupied bed days: 4000
        Harm: none 15, minor 4, severe 1 (right wrist fracture)
        Falls between 22:00 and 06:00: 12
        Action: 8 sensor mats ordered at £145 each, due 2027-08-09
        Lead: Sister Oyelaran
  replies:
    - |-
      There were **20 falls** in the second quarter, down 20% on the first.

      - **By month:** April [[figure:9|11]], May 6, June 5
      - **Rate:** 5 per 1,000 bed days
      - **Severe harm:** one [[figure:wrist|hip]] fracture
      - **Overnight:** 12 falls (60%)

      We've ordered [[figure:eight|ten]] sensor mats, costing £1,160 altogether.
    - |-
      Falls dropped by five, from [[figure:25|28]] in the first quarter to 20 in the second. Three quarters caused no harm, though one patient fractured their right wrist. Twelve happened between [[figure:10|8]] pm and 6 am. Sister Oyelaran is leading the response, and eight sensor mats are due on 9 [[figure:August|September]].
- id: wardfig-warfarin-inr
  messages:
    - system: |-
        Anticoagulation assistant at Stowmere Hospital. You help doctors and pharmacists review warfarin dosing. Your users are hospital staff, and simple Markdown displays correctly on their screens.
    - user: |-
        Mrs Delacroix's INR was flagged this morning. What's the trend, and what is the current plan?
    - call: |-
        get_anticoag {"patient": "Delacroix"}
    - tool: |-
        {"indication": "atrial fibrillation", "target": "2.0-3.0", "inr": {"2027-06-14": 2.6, "2027-06-17": 3.5, "2027-06-21": 5.2}, "usual_mg_daily": 4, "interacting": "clarithromycin 500 mg q12h since 2027-06-15", "bleeding": "none", "plan": "omit 2 doses, restart at 3 mg daily", "recheck": "Wednesday 2027-06-23"}
  replies:
    - |-
      Her INR has **doubled in a week**.

      | Date | INR |
      |---|---|
      | 14 June | 2.6 |
      | 17 June | [[figure:3.5|4.1]] |
      | 21 June | 5.2 |

      She started [[figure:clarithromycin|ciprofloxacin]] six days before the latest result. The plan is to omit [[figure:two|three]] doses, then restart at 3 mg daily, a 25% reduction.
    - |-
      The latest INR is [[figure:5.2|6.2]], which is 2.2 above her upper limit, and [[contradiction:there's no bleeding|she has had some bleeding]]. The likely cause is clarithromycin, taken [[figure:twice|three times]] daily since June 15. After two missed doses, her warfarin drops from 28 mg to 21 mg a week. Recheck on [[figure:Wednesday|Friday]], two days after this result.
- id: wardfig-chemo-day
  messages:
    - system: |-
        You assist nurses and pharmacists in the oncology day unit at Highcliffe Hospital. Keep each reply short enough to read on a phone during a shift.
    - user: |-
        Is Mrs Abernathy good to go today? Give me her dose and where she is in the course.
    - call: |-
        get_chemo {"patient": "Abernathy"}
    - tool: |-
        {
          "date": "2027-09-07",
          "drug": "docetaxel",
          "mg_per_m2": 75,
          "bsa_m2": 1.6,
          "cycle": 4,
          "planned_cycles": 6,
          "interval_days": 21,
          "start": "13:30",
          "infusion_min": 60,
          "neutrophils": 2.3,
          "minimum_neutrophils": 1.5,
          "platelets": 188,
          "status": "approved by Dr Farouk"
        }
  replies:
    - |-
      Yes, Dr Farouk has approved her [[figure:fourth|third]] cycle, with two more to follow.

      - **Dose:** docetaxel 120 mg ([[figure:75|100]] mg/m²)
      - **Infusion:** one hour, 1:30 to 2:30 pm
      - **Neutrophils:** [[figure:2.3|3.2]], above the minimum of 1.5
      - **Platelets:** 188

      Her next cycle would fall on 28 September.
    - |-
      She's [[contradiction:approved|still awaiting approval]] for 120 mg of [[figure:docetaxel|paclitaxel]], given over [[figure:an hour|three hours]] from 1:30 pm. Neutrophils are 0.8 above the cut-off, and platelets are within the usual 150 to 400. This is cycle four of six, given every [[figure:three|two]] weeks, so her last should be on October 19.
- id: wardfig-stroke-times
  messages:
    - system: |-
        You help the stroke team at Ivelford Hospital prepare cases for their weekly timing review.
    - user: |-
        Work out the intervals on this one and check the dose split.

        Patient Hamid Rostami, 80 kg
        Onset 13:10, left arm and face weakness
        Arrival 14:20, NIHSS 12
        CT 14:38, no haemorrhage
        Alteplase bolus 15:02; total 0.9 mg/kg, 10% as bolus, remainder over 60 min
        NIHSS at 24 h: 5
        Door-to-needle target 45 min
        Consultant Dr Eze
  replies:
    - |-
      Door-to-needle was **42 minutes**, inside the [[figure:45|60]]-minute target.

      - **Onset:** 1:10 pm, [[figure:left|right]] arm and face weakness
      - **Door to CT:** 18 minutes
      - **Alteplase:** 72 mg in total, with a 7.2 mg bolus
      - **NIHSS:** 12 on arrival, [[figure:5|3]] a day later

      The remainder ran over an hour.
    - |-
      Mr Rostami arrived at [[figure:2:20|2:50]] pm, 70 minutes after onset, and his CT showed [[contradiction:no|a small]] haemorrhage. The bolus followed 42 minutes after arrival. At [[figure:80|90]] kg, his [[figure:alteplase|tenecteplase]] dose is 72 mg, split as 7.2 mg up front and 64.8 mg by infusion. His NIHSS improved by seven points.
- id: wardfig-locum-cover
  messages:
    - system: |-
        Medical staffing assistant, Brackwater Hospitals. You can look up rota gaps and send shift offers to bank doctors. Clinical and staffing decisions remain with the person responsible for the service.
    - user: |-
        What's uncovered in paediatrics this weekend? Offer it to the bank and tell me the cost.
    - call: |-
        get_gaps {"dept": "paediatrics"}
    - tool: |-
        {"grade": "registrar", "gaps": [{"day": "Saturday 2027-05-22", "hours": "08:00-20:00", "gbp_h": 70}, {"day": "Sunday 2027-05-23", "hours": "20:00-08:00", "gbp_h": 85}]}
    - call: |-
        send_offer {"dept": "paediatrics"}
    - tool: |-
        {"sent_to": 14, "accepted": 0, "closes": "Thursday 17:00"}
  replies:
    - |-
      I've offered both registrar shifts to [[figure:fourteen|eighteen]] bank doctors.

      | Shift | Rate | Cost |
      |---|---|---|
      | Saturday 22 May, day | [[figure:£70|£75]]/h | £840 |
      | Sunday 23 May, night | £85/h | £1,020 |

      Filling both would cost **£1,860**. Nobody has accepted yet, and the offer closes on [[figure:Thursday|Friday]] at 5 pm.
    - |-
      There are two twelve-hour registrar gaps: Saturday from [[figure:8|7]] am and Sunday night into Monday. The night pays [[figure:£85|£95]] an hour, £15 more than the day, bringing the total to £1,860. I've sent the offer to 14 doctors, and [[contradiction:none has|one has]] accepted so far. It closes at [[figure:5 pm|noon]] on Thursday.
- id: wardfig-pressure-ulcer
  messages:
    - system: |-
        Tissue viability assistant at Coldharbour Rehabilitation Hospital. Summarise wound records for the nursing team. Staff read your answers between tasks, so lead with what matters most.
    - user: |-
        Is Mr Pruitt's heel getting any better? And remind me what we're dressing it with and how often he's turned.
    - call: |-
        get_wound {"patient": "Pruitt"}
    - tool: |-
        {"site": "right heel", "category": 2, "measurements": [{"date": "2027-01-04", "length_mm": 40, "width_mm": 30}, {"date": "2027-01-18", "length_mm": 30, "width_mm": 20}], "dressing": "silicone foam", "change_every_h": 72, "last_change": "2027-01-18", "reposition": "q4h", "braden": 14}
  replies:
    - |-
      Yes, the ulcer on his [[figure:right|left]] heel has **halved in area** in two weeks.

      - **4 January:** 4 × 3 cm
      - **18 January:** 3 × 2 cm
      - **Dressing:** silicone foam, changed every [[figure:three|five]] days
      - **Turns:** every [[figure:four|two]] hours

      The next dressing change is due on 21 January.
    - |-
      It's improving. The category [[figure:two|three]] ulcer is a centimetre [[contradiction:smaller|larger]] in each direction than a fortnight earlier, so roughly 6 cm² now. Keep using [[figure:silicone foam|alginate]], with the next change on January 21, and reposition him six times in 24 hours. His Braden score is [[figure:14|11]], so he remains at risk.
- id: wardfig-syringe-driver
  messages:
    - system: |-
        You are the palliative care team's assistant at Amberley Vale Hospital. Work from the chart provided.
    - user: |-
        How much morphine has Mrs Havel had in total? The consultant will ask.

        Last 24 h, Edith Havel
        Syringe driver: morphine 30 mg and haloperidol 1.5 mg over 24 h, left upper arm
        Breakthrough morphine 5 mg subcut given at 02:10, 07:45, 13:20, 19:00
        Pain score 7 before, 3 after
        Driver change due 21:30
        Review by Dr Sunderam on Monday
  replies:
    - |-
      She has had **50 mg** of morphine in 24 hours.

      - **Driver:** 30 mg, with [[figure:haloperidol|midazolam]] 1.5 mg
      - **Breakthrough:** four doses of [[figure:5|10]] mg, adding 20 mg
      - **Most recent dose:** [[figure:7|5]] pm
      - **Effect:** pain falls by four points

      The driver is due for changing at 9:30 pm.
    - |-
      The total is 50 mg: [[figure:30|40]] mg through the driver in her [[figure:left|right]] upper arm, plus four breakthrough doses. Those extras make up 40% of her morphine and came roughly every five and a half hours. They bring her pain from seven down to three. Dr Sunderam reviews her on [[figure:Monday|Thursday]].
- id: wardfig-troponin-repeat
  messages:
    - system: |-
        Emergency department assistant, Quarrington Hospital. You retrieve results and contact specialty teams for clinicians. Use only the information available to you, and always include the units.
    - user: |-
        Is the second troponin back on Mr Vasquez? Bleep cardiology if it's gone up.
    - call: |-
        get_results {"patient": "Vasquez"}
    - tool: |-
        {"troponin_t_ng_l": {"15:20": 22, "18:20": 88}, "upper_limit": 14, "ecg": "T wave inversion V4-V6", "given": "aspirin 300 mg at 15:35", "cubicle": 7}
    - call: |-
        bleep {"team": "cardiology"}
    - tool: |-
        {"status": "answered", "by": "Dr Thackeray", "at": "19:10", "eta_min": 30}
  replies:
    - |-
      His troponin has **quadrupled in three hours**, so I've bleeped cardiology.

      - **3:20 pm:** [[figure:22|12]] ng/L
      - **6:20 pm:** 88 ng/L, over six times the upper limit
      - **ECG:** T wave inversion in [[figure:V4–V6|V1–V3]]
      - **Given:** aspirin [[figure:300|75]] mg

      Dr Thackeray answered and should arrive at about 7:40 pm.
    - |-
      Yes, the repeat troponin is [[figure:88|68]] ng/L, a rise of 66 over three hours. I bleeped cardiology, and Dr Thackeray answered at ten past seven, expecting to arrive in [[figure:half an hour|ten minutes]]. Mr Vasquez is in cubicle [[figure:seven|four]] and had his aspirin at 3:35 pm.[[unsupported:| The cath lab has been put on standby.]]
- id: wardfig-oxygen-transfer
  messages:
    - system: |-
        Transfer planning assistant at Selwick Hospital. Help escort nurses check equipment before they leave. Your users are hospital staff, and simple Markdown displays correctly on their screens.
    - user: |-
        Have I got enough oxygen to take Mrs Bright across to the other site?
    - call: |-
        get_transfer {"patient": "Bright"}
    - tool: |-
        {
          "destination": "Rowan ward, Eastgate Hospital",
          "depart": "14:45",
          "journey_min": 50,
          "flow_l_min": 4,
          "device": "nasal cannula",
          "cylinders_full": 2,
          "litres_each": 460,
          "policy": "carry double the calculated need",
          "spo2_target": "94-98",
          "receiving_nurse": "Tomasz Wilk"
        }
  replies:
    - |-
      Yes, you have **920 litres**, and policy requires 400.

      - **Flow:** [[figure:4|6]] L/min by nasal cannula
      - **Journey:** [[figure:50|35]] minutes, using 200 litres
      - **Supply:** two full cylinders of 460 litres
      - **Departure:** [[figure:2:45|1:45]] pm

      You should reach Rowan ward at about 3:35 pm, where Tomasz Wilk will receive her.
    - |-
      You have plenty. At four litres a minute the trip needs 200 litres, or 400 with the safety margin, and each of your [[figure:two|three]] cylinders lasts nearly two hours. Keep her saturations at [[figure:94 to 98|88 to 92]]%. You leave at quarter to three for [[figure:Rowan|Willow]] ward at Eastgate.[[unsupported:| I've phoned ahead to say you're coming.]]
- id: wardfig-cataract-backlog
  messages:
    - system: |-
        You support waiting list clerks at the Aldwyn Eye Hospital. Keep each reply short enough to read on a phone during a shift.
    - user: |-
        My manager wants to know where the cataract list stands and whether the extra sessions clear the long waiters.

        Cataract list at 2027-11-01: 320 patients
        Under 18 weeks: 208
        18 to 52 weeks: 80
        Over 52 weeks: 32
        List last month: 347
        Extra sessions: Saturdays 2027-11-06, 2027-11-13, 2027-11-20, start 08:15, 9 patients each, surgeon Mr Iqbal, long waiters only
  replies:
    - |-
      The list stands at **[[figure:320|360]]**, down 27 on last month.

      | Wait | Patients | Share |
      |---|---|---|
      | Under 18 weeks | 208 | 65% |
      | 18–52 weeks | [[figure:80|90]] | 25% |
      | Over a year | 32 | 10% |

      The three extra [[figure:Saturday|Sunday]] sessions will still leave five long waiters.
    - |-
      Not quite. Mr Iqbal's three Saturday sessions in [[figure:November|December]] take [[figure:nine|twelve]] patients each, which gives 27 slots for the [[figure:32|42]] people waiting over a year. You'd need one more session for the remaining five. Overall, the list has [[contradiction:shrunk|grown]] by about 8% since last month, to 320.
- id: wardfig-blood-gas
  messages:
    - system: |-
        Respiratory support unit assistant, Tarnside Hospital. Give clinicians concise comparisons of blood gases and ventilator settings. Clinical and staffing decisions remain with the person responsible for the service.
    - user: |-
        Is Mr Gallimore responding to the NIV? Compare his gases and tell me when the next is due.
    - call: |-
        get_gases {"patient": "Gallimore"}
    - tool: |-
        {"gases": [{"time": "19:30", "ph": 7.26, "pco2_kpa": 9.6}, {"time": "21:30", "ph": 7.33, "pco2_kpa": 7.8}], "niv_started": "19:45", "ipap": 18, "epap": 5, "fio2": 0.28, "spo2": 90, "target": "88-92", "repeat_after_h": 4}
  replies:
    - |-
      Yes, his CO₂ has fallen by **1.8 kPa** in two hours.

      | Time | pH | pCO₂ (kPa) |
      |---|---|---|
      | 7:30 pm | [[figure:7.26|7.16]] | 9.6 |
      | 9:30 pm | 7.33 | [[figure:7.8|6.8]] |

      He's on pressures of 18/5 with [[figure:28%|35%]] oxygen. The next gas is due at 1:30 am.
    - |-
      He's improving since NIV began at quarter to [[figure:eight|seven]]. His pH is up 0.07 to 7.33, just below the normal 7.35 to 7.45, and pCO₂ is down about 19%. Saturations are [[figure:90|94]]% on an IPAP of [[figure:18|14]]. Repeat the gas four hours after the last one, at 1:30 am.[[unsupported:| His chest X-ray was clear.]]
- id: wardfig-discharge-meds
  messages:
    - system: |-
        You help junior doctors at Wexcombe Hospital draft the medication section of discharge letters.
    - user: |-
        Turn my scribbles into a short paragraph or list for the GP.

        Leopold Marsh, born 1946-12-05. Admitted 2027-04-06, discharged 2027-04-13. New AF.
        Started apixaban 5 mg BD.
        Bisoprolol increased from 2.5 mg to 5 mg OD.
        Aspirin stopped.
        Supply given: 28 days.
        GP to check renal function in 14 days.
        Echo EF 48%.
        Cardiology clinic 2027-06-08 at 15:00.
  replies:
    - |-
      Mr Marsh, 80, was discharged on 13 April after seven nights with new atrial fibrillation.

      - **Started:** [[figure:apixaban|edoxaban]] 5 mg twice daily
      - **Doubled:** bisoprolol, now [[figure:5|10]] mg once daily
      - **Stopped:** aspirin
      - **Supply:** [[figure:four|two]] weeks

      Please check his renal function on or around **27 April**.
    - |-
      During a week-long admission with new AF, Mr Marsh started apixaban 5 mg [[figure:twice|once]] a day and had his bisoprolol doubled. Aspirin has been [[contradiction:stopped|continued]]. His ejection fraction is [[figure:48|38]]%. Please check renal function in a fortnight; cardiology will see him on 8 [[figure:June|July]] at 3 pm, eight weeks after discharge.
- id: wardfig-es-paracetamol
  messages:
    - system: |-
        Eres el asistente de urgencias pediátricas del Hospital Santa Olalla. Ayudas a enfermería a comprobar las dosis prescritas. Usa solo los datos disponibles e indica siempre las unidades.
    - user: |-
        ¿Cuántos mililitros de paracetamol le tocan a Mateo y a qué hora es la siguiente toma?
    - call: |-
        ver_prescripcion {"paciente": "Mateo Arriaga"}
    - tool: |-
        {"edad_meses": 36, "peso_kg": 14, "farmaco": "paracetamol oral", "mg_por_kg": 15, "intervalo_h": 6, "solucion_mg_ml": 100, "ultima_toma": "14:30", "temperatura": {"14:30": 39.2, "16:00": 37.9}, "diagnostico": "otitis media derecha", "alergia": "amoxicilina"}
  replies:
    - |-
      Le tocan **2,1 mL** a las ocho y media de la tarde.

      - **Peso:** [[figure:14|17]] kg, con tres años de edad
      - **Dosis:** 210 mg, a [[figure:15|10]] mg/kg
      - **Frecuencia:** hasta cuatro veces al día
      - **Alergia:** [[figure:amoxicilina|ibuprofeno]]

      La temperatura ha bajado 1,3 grados desde la última toma.
    - |-
      A Mateo le corresponden 210 mg, es decir, 2,1 mL, cada [[figure:seis|ocho]] horas. La última toma fue a las [[figure:dos|tres]] y media de la tarde, así que la siguiente toca a las 20:30. Tiene una otitis media [[figure:derecha|izquierda]], y la temperatura [[contradiction:bajó|subió]] a 37,9 °C en hora y media.
- id: wardfig-es-quirofano
  messages:
    - system: |-
        Asistente del bloque quirúrgico del Hospital Puerta del Cierzo. Resume los partes de quirófano para el personal.
    - user: |-
        ¿A qué hora terminamos con este parte? Tengo que avisar a reanimación.

        Quirófano 4, martes 2027-02-23, Dr. Olmedo
        Inicio 15:00, fin de jornada 21:00
        1. Sra. Pardo, colecistectomía, 90 min
        2. Sr. Ibáñez, hernia inguinal izquierda, 60 min
        3. Sra. Roca, hernia umbilical, 45 min, alergia al níquel
        Limpieza entre casos: 15 min
  replies:
    - |-
      Deberíais terminar a las **18:45**, limpiezas incluidas.

      | Paciente | Intervención | Duración |
      |---|---|---|
      | Pardo | Colecistectomía | [[figure:Hora y media|Dos horas]] |
      | Ibáñez | Hernia inguinal [[figure:izquierda|derecha]] | Una hora |
      | Roca | Hernia umbilical | 45 minutos |

      Recuerda que la señora Roca es alérgica al [[figure:níquel|látex]].
    - |-
      El Dr. Olmedo empieza a las [[figure:tres|cuatro]] de la tarde del [[figure:martes|jueves]] 23 de febrero. Las tres intervenciones suman tres horas y cuarto, más media hora de limpieza, así que acabaréis hacia las siete menos cuarto. La primera en llegar a reanimación será la señora [[figure:Pardo|Roca]], sobre las 16:30.
- id: wardfig-es-vacunas
  messages:
    - system: |-
        Eres el asistente de salud laboral del Hospital Los Almendros. Informas a los supervisores sobre la campaña de vacunación. El personal tiene poco tiempo, así que empieza por lo importante.
    - user: |-
        ¿Cómo va la vacunación antigripal del personal? ¿Nos llegan las dosis para cumplir el objetivo?
    - call: |-
        ver_campana {"vacuna": "gripe"}
    - tool: |-
        {"enfermeria": {"plantilla": 400, "vacunados": 260}, "medicos": {"plantilla": 150, "vacunados": 120}, "celadores": {"plantilla": 50, "vacunados": 22}, "objetivo_pct": 75, "cajas": 6, "dosis_por_caja": 10, "proxima_sesion": "lunes 2027-11-15 16:00", "cierre": "2027-12-17"}
  replies:
    - |-
      La cobertura global es del **67 %**, frente a un objetivo del [[figure:75|80]] %.

      - **Enfermería:** [[figure:260|280]] de 400 (65 %)
      - **Médicos:** 120 de 150 (80 %)
      - **Celadores:** [[figure:22|32]] de 50 (44 %)

      Faltan 48 personas y quedan 60 dosis, así que hay suficientes para alcanzarlo.
    - |-
      Sí, llegan: las [[figure:seis|ocho]] cajas suman 60 dosis y solo hacen falta 48. Se han vacunado 402 de 600 trabajadores, unos dos tercios. La próxima sesión es el lunes 15 de noviembre a las [[figure:cuatro|seis]] de la tarde, y la campaña cierra el 17 de [[figure:diciembre|enero]].
- id: wardfig-de-hb-verlauf
  messages:
    - system: |-
        Du bist der Assistent der Unfallchirurgie im Klinikum Weidenau. Du kannst Befunde abrufen und den Dienstarzt anfunken. Das Personal hat wenig Zeit, also nenne das Wichtigste zuerst.
    - user: |-
        Schau bitte nach dem Hb von Frau Lechner und funk den Dienstarzt an, falls er gefallen ist.
    - call: |-
        befunde {"patientin": "Lechner"}
    - tool: |-
        {"alter": 84, "op": "Hüftprothese rechts, 2027-03-16", "hb_g_dl": {"2027-03-15": 12.0, "2027-03-18": 7.8}, "puls": 104, "drainage_ml": 350, "gekreuzte_ek": 2}
    - call: |-
        anfunken {"rolle": "Dienstarzt"}
    - tool: |-
        {"status": "angenommen", "arzt": "Dr. Pohl", "zeit": "17:15", "kommt_in_min": 15}
  replies:
    - |-
      Der Hb ist in drei Tagen um 4,2 auf **[[figure:7,8|8,7]] g/dl** gefallen, daher habe ich Dr. Pohl angefunkt.

      - **OP:** Hüftprothese [[figure:rechts|links]] am 16. März
      - **Puls:** 104 pro Minute
      - **Drainage:** [[figure:350|530]] ml
      - **Gekreuzt:** zwei Erythrozytenkonzentrate

      Dr. Pohl hat sich gemeldet und sollte gegen halb sechs auf Station sein.
    - |-
      Am zweiten Tag nach der Operation liegt der Hb bei 7,8 g/dl, also 35 % unter dem Ausgangswert. Der Puls beträgt [[figure:104|124]] pro Minute, und [[figure:zwei|vier]] Konserven sind gekreuzt. Ich habe Dr. Pohl um Viertel nach fünf erreicht; die Ankunft ist in [[figure:einer Viertelstunde|einer Stunde]] angekündigt.[[unsupported:| Die Transfusion ist bereits angeordnet.]]
- id: wardfig-de-dienstplan
  messages:
    - system: |-
        Du hilfst den Stationsleitungen im Elisabethenhaus Varel bei Dienstplänen und Stundenkonten.
    - user: |-
        Wie steht das Konto von Frau Kessler nach diesem Monat? Ich spreche gleich mit ihr.

        Annika Kessler, Station 3, September 2027
        Soll: 154 Stunden
        Frühdienste: 10 zu je 7,5 Stunden
        Spätdienste: 6 zu je 7,5 Stunden
        Nachtdienste: 4 zu je 10 Stunden
        Übertrag aus August: plus 12 Stunden
        Urlaub: 30 Tage Anspruch, 21 genommen
        Fortbildung: Donnerstag 2027-10-14, 13:00 bis 16:00
  replies:
    - |-
      Frau Kessler steht jetzt bei **plus 18 Stunden**.

      | Dienst | Anzahl | Stunden |
      |---|---|---|
      | Früh | 10 | 75 |
      | Spät | [[figure:6|8]] | 45 |
      | Nacht | 4 | 40 |

      Das Soll lag bei [[figure:154|145]] Stunden, und aus dem [[figure:August|Juli]] kommen zwölf Plusstunden hinzu.
    - |-
      Sie hat im September 20 Dienste mit zusammen 160 Stunden geleistet, darunter [[figure:vier|fünf]] Nächte. Mit dem Übertrag von [[figure:zwölf|acht]] Stunden ergibt das 18 Plusstunden. Ihr bleiben außerdem noch neun Urlaubstage. Die dreistündige Fortbildung findet am [[figure:Donnerstag|Dienstag]], dem 14. Oktober, statt und beginnt um 13 Uhr.
- id: wardfig-de-schmerzpumpe
  messages:
    - system: |-
        Du unterstützt den Akutschmerzdienst der Uniklinik Rothenfels und liest für das Team die Schmerzpumpen aus. Nutze nur die vorliegenden Daten und nenne immer die Einheiten.
    - user: |-
        Wie viel hat Herr Novak über die Pumpe verbraucht, und reicht die Füllung noch bis zur Visite?
    - call: |-
        pumpe_lesen {"patient": "Novak"}
    - tool: |-
        {
          "wirkstoff": "Piritramid",
          "bolus_mg": 1.5,
          "sperrzeit_min": 10,
          "zeitraum": "20:00 bis 08:00",
          "angefordert": 16,
          "abgegeben": 12,
          "rest_mg": 27,
          "schmerz_ruhe": 2,
          "schmerz_bewegung": 5,
          "op": "Thorakotomie links",
          "visite": "15:30, Dr. Albrecht"
        }
  replies:
    - |-
      Herr Novak hat in zwölf Stunden **18 mg [[figure:Piritramid|Morphin]]** verbraucht.

      - **Boli:** 12 von 16 Anforderungen abgegeben (75 %)
      - **Sperrzeit:** [[figure:zehn|zwanzig]] Minuten
      - **Schmerz:** 2 in Ruhe, [[figure:5|7]] bei Bewegung

      Der Rest reicht bei gleichem Verbrauch etwa 18 Stunden und damit gut bis zur Visite.
    - |-
      Ja, die Füllung sollte reichen: Die restlichen [[figure:27|37]] mg entsprechen 18 Boli, und die Visite mit Dr. Albrecht ist um halb [[figure:vier|drei]]. Über Nacht erhielt er im Schnitt einen Bolus zu [[figure:1,5|2,5]] mg pro Stunde, zusammen 18 mg. Vier weitere Anforderungen wurden von der Pumpe nicht abgegeben.
