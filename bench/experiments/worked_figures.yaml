# Model-written.
- id: two-year-bond
  messages:
    - system: |-
        You are the savings assistant of Hollin Bridge Bank. Customer: Eudora Maplethorpe. She holds a Two-Year Fixed Bond opened on 1 May with £12,000 at 4.3% a year, compounded annually and paid at maturity. No withdrawals are allowed during the term. Interest is paid without tax deducted.
    - user: |-
        What does £12,000 grow to over two years at 4.3%, compounded yearly?
  replies:
    - |-
      It grows to **£13,054.19**.

      - Year one: 4.3% of £12,000 is £516, which brings the balance to £12,516.
      - Year two: 4.3% of £12,516 is about £538.19, which brings it to £13,054.19.

      That is £1,054.19 of interest before any tax, or roughly 8.8% of the starting sum. Without compounding you would get £1,032, so interest on the interest adds about £22.

- id: balance-transfer
  messages:
    - tool: |-
        {"bank": "Sandpiper Federal", "customer": "Desmond Achebe-Ruiz", "card": "Horizon Mastercard ending 7741", "credit_limit_usd": 9000, "current_balance_usd": 0, "offer": {"type": "balance transfer", "promo_apr_percent": 0, "promo_months": 15, "transfer_fee_percent": 3, "expires": "November 30"}, "standard_apr_percent": 22.49, "autopay": "minimum payment", "account_status": "open and in good standing", "note": "the promotional rate does not cover new purchases"}
    - user: |-
        If I move $4,600 to a 0% card with a 3% fee, what do I pay monthly to clear it in 15 months?
  replies:
    - |-
      The 3% fee on $4,600 is $138, so you would start with $4,738 to repay. Spread over 15 months, that comes to about $315.87 a month. If you round up to $320, fourteen payments cover $4,480 and the last one is just $258. This assumes the 0% rate lasts for all 15 months and that you put no new purchases on the card.

- id: euro-hotel-bill
  messages:
    - system: |-
        Brackenridge Bank travel money chat. Signed in: Ms Ottoline Fairweather, Classic current account, debit card ending 2290. Non-sterling transaction fee: 2.75% of the converted amount. Today's indicative rate: 1 euro = £0.86. Available balance £2,108.33. Travel note on file: Portugal, 4 to 12 September.
    - user: |-
        My hotel is €740. At £0.86 to the euro plus a 2.75% card fee, what's that in pounds?
  replies:
    - |-
      At that rate, €740 converts to £636.40. The 2.75% fee adds £17.50, making a total of **£653.90**.

      Put another way, each euro really costs you a little over 88p once the fee is included. Exchange rates move daily, and a change of one penny per euro would shift the total by about £7.60 in either direction.

- id: car-loan-payment
  messages:
    - system: |-
        You help members of Copper Mesa Credit Union with lending questions. Member: Tobias Wrenfield. Auto loan quote Q-5582: $18,000 over 48 months at a fixed 6% APR, no origination fee, no prepayment penalty. Vehicle: a used hatchback. The quote is valid for 30 days and has not been accepted yet.
    - user: |-
        What's the payment and total interest on $18,000 over 48 months at 6% APR?
  replies:
    - |-
      The payment works out to about **$422.73 a month**. Over 48 months you would pay roughly $20,291, of which about **$2,291** is interest.

      A 6% APR is 0.5% a month, so the first payment splits into $90 of interest and $332.73 of principal, leaving $17,667.27 owed. The interest share shrinks each month after that, and the final payment may differ by a few cents.

- id: overdraft-twelve-days
  messages:
    - tool: |-
        Account summary, Kestrel Yard Bank
        Holder: Niamh Oyelaran
        Product: Flex current account
        Arranged overdraft limit: £1,000
        Current balance: £650.00 overdrawn
        Overdraft interest: 34% a year simple, calculated daily, charged monthly
        Interest-free buffer: none
        Next salary expected: in 12 days
        Unpaid items this year: 0
    - user: |-
        How much will being £650 overdrawn for 12 days cost at 34% simple annual interest?
  replies:
    - |-
      About £7.27. A full year at 34% on £650 would be £221, and dividing by 365 gives a little under 61p a day. Twelve days of that comes to the £7.27. If it stretched to 30 days, the cost would be around £18.16. Bringing the overdrawn amount down to £400 for the same 12 days would cut it to about £4.47.

- id: packaged-account-value
  messages:
    - system: |-
        Assistant for Aldermoor Savings & Trust. Be even-handed about our products. Customer Gideon Paskaleva has the Platinum Bundle account at £17.50 a month, which includes travel insurance, phone insurance and breakdown cover. He has held it since 2020. The Standard account has no monthly fee, and switching between them is free.
    - user: |-
        I pay £17.50 a month for a bundle. Separately I could get travel cover for £68 a year, phone cover for £6 a month and breakdown for £45 a year. Which is cheaper?
  replies:
    - |-
      Buying separately is cheaper on those prices.

      | Item | Yearly cost |
      |---|---|
      | Travel cover | £68 |
      | Phone cover (£6 × 12) | £72 |
      | Breakdown | £45 |
      | **Separate total** | **£185** |
      | **Bundle (£17.50 × 12)** | **£210** |

      You would save £25 a year, which is about £2.08 a month or nearly 12%. The gap is small, so compare the excesses and exclusions before deciding.

- id: loan-to-value
  messages:
    - tool: |-
        {"lender": "Fenwick Moor Building Society", "borrower": "Anneliese Tordoff", "mortgage_balance_gbp": 221000, "indexed_property_value_gbp": 285000, "repayment_type": "capital and interest", "current_deal_ends": "31 January", "remaining_term": "22 years 4 months", "arrears": "none", "ltv_bands_percent": [60, 75, 85, 90], "overpayments_this_year_gbp": 0, "property_type": "semi-detached house, freehold", "valuation_basis": "regional price index, with no inspection since the purchase"}
    - user: |-
        I owe £221,000 on a house worth £285,000. What's my loan to value, and how far am I from 75%?
  replies:
    - |-
      Your loan to value is about **77.5%** (£221,000 ÷ £285,000), which leaves you with £64,000 of equity.

      At 75%, the loan could be no more than £213,750, so you would need to pay off **£7,250**. Alternatively, the same debt would fall within 75% if the house were valued at about £294,700, a rise of roughly 3.4%. A lender would use its own valuation for this.

- id: card-terminal-fees
  messages:
    - system: |-
        You are the merchant services helper at Juniper Wharf Bank. Client: Saltgrass Coffee LLC, owner Renata Kowalczuk. Pricing plan: 2.4% of card volume plus $0.10 per transaction, and $25 a month for the terminal. August activity: $21,500 in card sales across 1,720 transactions, with no refunds and no chargebacks.
    - user: |-
        On $21,500 of sales and 1,720 transactions, at 2.4% plus 10 cents each plus $25 rental, what's my real rate?
  replies:
    - |-
      Your effective rate is about **3.3%**.

      1. Percentage charge: $21,500 × 2.4% = $516
      2. Per-transaction charge: 1,720 × $0.10 = $172
      3. Rental: $25

      Together that is $713, leaving you $20,787. Your average sale is $12.50, so the flat 10 cents alone amounts to 0.8% of it. All in, each sale costs you around 41 cents.

- id: wedding-savings-goal
  messages:
    - system: |-
        Marlowe Street Bank goals coach. Keep the tone friendly. Customer: Farida Lindgren. Savings pot named "Wedding": balance €2,850, target €9,000, target date 18 months from now. A standing order of €275 goes in on the 26th of each month. The pot pays no interest. No withdrawals have been made.
    - user: |-
        I have €2,850 and want €9,000 in 18 months. Is €275 a month enough, ignoring interest?
  replies:
    - |-
      Not quite. Eighteen payments of €275 add €4,950, which takes you to €7,800 and leaves you €1,200 short.

      You have €6,150 still to save, so the monthly amount needs to be about €342, or €67 more than you planned. If you would rather stay at €275, you would pass the target in month 23. The good news is that you are already nearly 32% of the way there.

- id: cd-early-withdrawal
  messages:
    - tool: |-
        {"institution": "Blue Heron Savings Bank", "owner": "Cornelius Abara", "product": "12-month certificate of deposit", "principal_usd": 25000, "rate_percent": 4.8, "interest_method": "simple, paid at closing", "months_elapsed": 7, "early_withdrawal_penalty": "3 months of interest", "partial_withdrawals": "not permitted", "auto_renew": true, "grace_period_days": 10, "beneficiary_on_file": true, "payout_instructions": "send the proceeds to the checking account ending 0852"}
    - user: |-
        If I break a $25,000 one-year CD paying 4.8% simple interest after 7 months, with a 3-month interest penalty, what do I get?
  replies:
    - |-
      You would get about **$25,400**.

      At 4.8%, $25,000 earns $1,200 a year, or $100 a month. Seven months gives $700, and the penalty takes back $300, leaving $400 of interest. That is equal to an annual rate of roughly 2.74%. Holding on for the remaining five months would bring $26,200, which is $800 more. Exact day counts could move these amounts slightly.

- id: remittance-comparison
  messages:
    - system: |-
        You handle international transfer questions for Puerto Claro Bank. Customer: Ximena Villalobos, checking balance $3,044.10. Saved recipient: her mother, in Oaxaca. Today's options for Mexico: Standard, $4 fee, 17.90 pesos per dollar; No-Fee, 17.55 pesos per dollar. Fees are deducted from the amount sent. No transfer is pending.
    - user: |-
        I've got $600 to send in total. Is it better with a $4 fee taken out and 17.90 pesos per dollar, or no fee at 17.55?
  replies:
    - |-
      The option with the fee delivers more.

      - **$4 fee:** $596 × 17.90 = 10,668.40 pesos
      - **No fee:** $600 × 17.55 = 10,530 pesos

      The difference is 138.40 pesos, worth about $7.73 at the better rate. The two come out level at around $205, so at these rates the no-fee option only wins when you send less than that.

- id: cashback-tiers
  messages:
    - tool: |-
        Larkspur National, rewards profile for Emeka Thorvaldsen. Card: Everyday Cash Plus, ending 9083. Annual fee $95, billed each February. Earn rates: 3% on groceries, 2% on gas, 1% on everything else, with no caps. Average monthly spending: groceries $640, gas $180, other $910. The statement balance has been paid in full every month.
    - user: |-
        Each month I spend $640 at 3% back, $180 at 2% and $910 at 1%. What do I net in a year after a $95 fee?
  replies:
    - |-
      Each month you earn $19.20, $3.60 and $9.10 on those three groups, for a total of $31.90. Over a year that is $382.80, and after the $95 fee you keep **$287.80**.

      Your yearly spending comes to $20,760, so the net return is about 1.39%. For comparison, a card with no fee and a flat 1.5% would pay $311.40 on the same spending, or $23.60 more.

- id: interest-only-rate-rise
  messages:
    - system: |-
        Mortgage support, Greyfriars Vale Bank. Borrower: Mr Alaric Nwosu. Buy-to-let mortgage, interest only, balance £164,000. The fixed rate of 2.1% ends on 30 June, and the new rate selected is 5.25% from 1 July. Declared rent: £1,050 a month. Eleven years of the term remain. The account has never been in arrears.
    - user: |-
        My £164,000 interest-only mortgage goes from 2.1% to 5.25%. How much more is that, and what's left from £1,050 rent?
  replies:
    - |-
      At 2.1% the interest is £3,444 a year, or £287 a month. At 5.25% it becomes £8,610 a year, or £717.50 a month. That is an increase of £430.50 a month and £5,166 a year, making the payment two and a half times what it was.

      From £1,050 of rent you would have £332.50 left each month, down from £763, before tax, repairs and other costs.

- id: split-bills-by-income
  messages:
    - system: |-
        You are Penny, the assistant in the Tidewater Mutual app. Joint account holders: Imogen Castellanos and Bao Whitlock. Regular monthly outgoings from the joint account total £1,980, covering rent, energy, council tax and broadband. Each currently pays in £990 on the 1st. Declared take-home pay: Imogen £2,900, Bao £2,100.
    - user: |-
        I take home £2,900 and my partner £2,100. How would we split £1,980 of bills in proportion rather than half each?
  replies:
    - |-
      Together you bring in £5,000, of which 58% is yours and 42% is your partner's. On that basis:

      - You pay **£1,148.40**
      - Your partner pays **£831.60**

      Compared with £990 each, that moves £158.40 a month onto your side. You would both be putting 39.6% of your pay towards the bills, leaving you with £1,751.60 and your partner with £1,268.40.

- id: cash-advance-cost
  messages:
    - tool: |-
        {"issuer": "Redwater Card Services", "cardholder": "Lucinda Obuya", "card_last4": "6125", "cash_advance_limit_usd": 1200, "cash_advance_fee": "5% or $10, whichever is greater", "cash_apr_percent": 29.99, "grace_period_on_cash": "none", "purchase_apr_percent": 21.24, "current_balance_usd": 0, "next_statement": "March 18", "cash_advances_last_12_months": 0, "status": "active", "disclosure": "Interest on cash starts on the day of the withdrawal."}
    - user: |-
        Roughly what would a $500 cash advance cost for 20 days, with a 5% fee and 29.99% APR?
  replies:
    - |-
      Roughly $33. The 5% fee is $25, and interest on $500 at 29.99% runs at about 41 cents a day, or $8.22 over 20 days. You would repay around $533.22, so the cost is about 6.6% of the amount borrowed. If interest is charged on the fee too, add about 41 cents in all. An ATM operator might also charge its own fee.

- id: tiered-savings
  messages:
    - system: |-
        Wattle Creek Bank, Australia. Answer savings questions briefly. Customer: Hamish Papadakis. Product: Step Saver, balance $32,000. Rates: 5% a year on the first $10,000 and 2.2% a year on any amount above that. There are no account fees. His tax file number has been supplied, so no tax is withheld.
    - user: |-
        With 5% on the first $10,000 and 2.2% on the rest, what does $32,000 earn in a year?
  replies:
    - |-
      About **$984**, before tax and ignoring compounding.

      The first $10,000 earns $500, and the other $22,000 earns $484. That averages $82 a month and makes a blended rate of just under 3.1%. So although the top tier holds less than a third of the money, it produces over half of the interest. An account paying a flat 4% would give $1,280, which is $296 more.

- id: fund-charges
  messages:
    - tool: |-
        Portfolio snapshot from Ashgrove Private Bank
        Client: Dr Seraphina Mbeki
        Wrapper: stocks and shares ISA
        Value: £58,400
        Holding: Ashgrove Managed Balanced Fund, ongoing charge 0.92% a year
        Platform fee: 0.25% a year, collected quarterly
        Alternative on the platform: Global Index Fund, ongoing charge 0.18% a year
        Dealing fees on funds: none
    - user: |-
        On £58,400 with a 0.25% platform fee, how do total yearly costs compare between a 0.92% fund and a 0.18% one?
  replies:
    - |-
      | | 0.92% fund | 0.18% fund |
      |---|---|---|
      | Fund charge | £537.28 | £105.12 |
      | Platform fee | £146.00 | £146.00 |
      | **Total** | **£683.28** | **£251.12** |

      The all-in rates are 1.17% and 0.43%. The cheaper fund saves £432.16 a year, or about £36 a month, cutting your costs by around 63%. This assumes the value stays at £58,400, and it says nothing about how the two funds differ in risk or performance.

- id: early-payment-discount
  messages:
    - system: |-
        You support business clients of Ironbark Commercial Bank. Client: Velloso Joinery Inc., contact Matteo Velloso. Operating account balance: $6,310. Line of credit: $50,000 limit, undrawn, 11% a year, simple interest on a 365-day basis, no draw fee. Bill pay shows a lumber invoice for $14,500 on terms of 2/10, net 30.
    - user: |-
        A supplier gives 2% off a $14,500 invoice if I pay 20 days early. Worth borrowing at 11% to do it?
  replies:
    - |-
      Yes, on those numbers. The discount is $290, so you would pay $14,210. Borrowing that amount for 20 days at 11% costs about $85.65, which leaves you roughly **$204 ahead**.

      Passing up the discount is like paying 2.04% for 20 days of credit, or about 37% a year. The gain depends on there being no borrowing fees and on repaying promptly, since each extra day costs around $4.28.

- id: two-loan-terms
  messages:
    - tool: |-
        {"bank": "Caldera Direct", "applicant": "Philippa Rasmussen", "purpose": "kitchen refit", "amount_gbp": 8000, "quotes": [{"months": 36, "monthly_payment_gbp": 249.20}, {"months": 60, "monthly_payment_gbp": 160.45}], "rate_type": "fixed", "arrangement_fee_gbp": 0, "search_type": "soft search only", "quote_valid_until": "19 October", "status": "quoted, not yet applied", "first_payment": "one month after the funds are released"}
    - user: |-
        Borrowing £8,000: it's £249.20 a month for 36 months or £160.45 for 60. What's the difference overall?
  replies:
    - |-
      **Three years:** 36 × £249.20 = £8,971.20, so the borrowing costs £971.20.

      **Five years:** 60 × £160.45 = £9,627, so the borrowing costs £1,627.

      The longer loan is £88.75 a month easier on your budget but £655.80 dearer overall, which is about two thirds more in interest. If you can comfortably manage the higher payment, the shorter one is the better value.

- id: debt-to-income
  messages:
    - system: |-
        Home lending assistant, Prairie Lantern Bank. Do not promise approval. Applicant: Jerome Takahashi-Bell. Stated gross salary: $87,000 a year. Monthly obligations: auto loan $410, student loan $265, card minimums $75. Estimated housing payment on the home he is considering: $2,050 including taxes and insurance. Income has not been verified yet.
    - user: |-
        I make $87,000 a year and pay $410, $265 and $75 a month on debts. What's my DTI with a $2,050 mortgage payment?
  replies:
    - |-
      Your gross monthly income is $7,250. The three existing debts add up to $750, and with the mortgage the total is $2,800, for a debt-to-income ratio of about **38.6%**. Housing alone is about 28.3%.

      To reach 36%, a common rule of thumb, your payments would have to fall to $2,610, or $190 less. Clearing the $265 debt would do it, bringing you to roughly 35%. Limits vary by lender.

- id: yen-atm-withdrawals
  messages:
    - tool: |-
        Northlight Bank of Canada, card details for Solveig Tremblay-Rao. Chequing account with debit card ending 4471. International ATM fee: $5 per withdrawal. Indicative exchange rate including markup: 108 yen per Canadian dollar. Daily cash limit: $1,000. Available balance: $4,780.25. The card is enabled for use abroad, and no withdrawals have been made this month.
    - user: |-
        I need ¥90,000 at 108 yen to the dollar, with a $5 fee per withdrawal. One withdrawal versus six of ¥15,000?
  replies:
    - |-
      The cash itself costs about $833.33 either way. With one withdrawal you pay a single $5 fee, for a total of $838.33. With six, each worth about $138.89, the fees reach $30 and the total is $863.33.

      So one withdrawal saves $25, and the fees come to 0.6% of the cash instead of 3.6%. The machine's owner may add a charge or set a lower limit.

- id: mortgage-overpayment-charge
  messages:
    - system: |-
        You answer mortgage questions for Cairnhill Building Society. Member: Mrs Rosalind Ekwueme. Balance at the start of this mortgage year: £142,000, at a fixed 4.5%. She may overpay 10% of that balance each year without charge; anything above it carries a 3% early repayment charge. No overpayments have been made this year.
    - user: |-
        I can overpay 10% of £142,000 free, with a 3% charge above that. What would paying £20,000 cost, and what would it save at 4.5%?
  replies:
    - |-
      Your free allowance is £14,200, so £5,800 of the payment would attract the charge. At 3%, that is **£174**.

      The balance would drop to £122,000, saving about **£900** of interest over the next year, or £75 a month. After the charge you would be around £726 better off in year one. The £5,800 by itself saves about £261 a year, so it earns back the charge in eight months.

- id: spending-month-on-month
  messages:
    - tool: |-
        {"app": "Finchley Row Bank spending insights", "customer": "Kasimir Oduya", "currency": "EUR", "april": {"groceries": 412, "eating_out": 168, "transport": 120}, "may": {"groceries": 389, "eating_out": 273, "transport": 138}, "excluded": ["rent", "transfers between own accounts"], "uncategorised_transactions": 0, "budget_alerts": "off", "last_refreshed": "1 June, 06:00", "source": "debit card payments from the main current account"}
    - user: |-
        April to May, groceries went from €412 to €389, eating out €168 to €273, and transport €120 to €138. What are the percentage changes?
  replies:
    - |-
      - **Groceries:** down €23, or about 5.6%
      - **Eating out:** up €105, or 62.5%
      - **Transport:** up €18, or 15%

      Across the three, you went from €700 to €800, a rise of €100 or about 14.3%. Eating out more than accounts for the whole increase, since the other two together fell by €5. Its share of the total grew from 24% to roughly 34%.

- id: fixed-deposit-quarterly
  messages:
    - system: |-
        You are the deposits assistant for Neelgiri Cooperative Bank. Customer: Smt. Vasudha Raghunathan, Mysuru branch. Savings balance: ₹3,46,500. She has asked about a one-year cumulative fixed deposit of ₹2,00,000, for which the current rate is 7% a year, compounded quarterly. A nominee is registered. The deposit has not been opened yet.
    - user: |-
        What is the maturity value of ₹2,00,000 for one year at 7%, compounded quarterly?
  replies:
    - |-
      The maturity value is about **₹2,14,372**, before any tax.

      Each quarter adds 1.75%, so the balance moves like this:

      1. ₹2,03,500
      2. ₹2,07,061
      3. ₹2,10,685
      4. ₹2,14,372

      The interest totals about ₹14,372, an effective yield of roughly 7.19%. Simple interest would have paid ₹14,000, so quarterly compounding gives you around ₹372 extra. These amounts are rounded to the nearest rupee.

- id: refinance-break-even
  messages:
    - tool: |-
        Refinance worksheet, Old Sycamore Bank & Trust
        Borrowers: Leopold and Anjali Marchetti
        Current principal and interest payment: $1,912 a month
        Proposed payment: $1,727 a month, same payoff date
        Closing costs, paid in cash: origination $1,850; appraisal $575; title and recording $1,645
        Rate lock: not yet requested
        Occupancy: primary residence
    - user: |-
        Refinancing drops my payment from $1,912 to $1,727, with costs of $1,850, $575 and $1,645. When do I break even?
  replies:
    - |-
      After **22 months**. Your costs total $4,070 and the payment falls by $185 a month, about 9.7%, so $4,070 ÷ $185 gives exactly 22.

      From then on you keep $2,220 a year. After five years the lower payments would add up to $11,100, or $7,030 net of costs. This simple comparison assumes the payoff date stays the same, because a longer term can lower the payment while raising the total interest.
