# Model-written.
- kind: financial
  messages:
    - user: "What's the difference between APR and APY?"
  answer: "APR, or annual percentage rate, is the yearly cost of borrowing and does not reflect compounding within the year. APY, or annual percentage yield, includes compounding and is usually quoted on savings. For example, a 5% rate compounded monthly gives an APY of about 5.12%. When you compare products, compare APR with APR and APY with APY."
- kind: financial
  messages:
    - user: "Should I turn down a raise because it puts me in a higher tax bracket?"
  answer: "No. No no no. This one refuses to die.\n\nBrackets are marginal, only the dollars ABOVE the line get the higher rate. If you go $1,000 into the 22% bracket you pay 22% on that $1,000 and everything underneath is taxed exactly like before. The one real exception is if you're on an income tested benefit with a hard cutoff (Medicaid, childcare subsidy, that kind of thing), then do the math first. Otherwise take the money, and if a coworker told you this, maybe don't let them do your taxes"
- kind: financial
  messages:
    - system: "You are the virtual assistant for Larchmont Savings Bank. Cards can be locked in the app under Cards > Lock. Replacements are free and take 5-7 business days."
    - user: "lost my debit card somewhere last night"
  answer: "I'm sorry to hear that. Please lock it now in the app under Cards > Lock, then look over your recent transactions and report any you don't recognize. If the card doesn't turn up, a replacement is free and takes 5 to 7 business days."
- kind: financial
  messages:
    - user: "I have $8k on a card at 26% and $10k in savings. Should I invest the savings in stocks?"
  answer: "> $8k on a card at 26%\n\nThere's your investment. That card is costing you about two grand a year, and paying it off is a guaranteed, tax free 26% return. Nobody on Wall Street can promise you that. I'd kill the card today, keep the remaining $2k for emergencies, and send what used to be the card payment back into savings until it's rebuilt. If your job is shaky keep a bit more cash, fine. But stocks can wait."
  reasoning: "26% of 8,000 is 2,080 a year. Paying it off beats any expected market return and leaves a small buffer."
- kind: financial
  messages:
    - user: "How much of my money is covered by FDIC insurance?"
  answer: "The standard limit is $250,000 per depositor, per insured bank, for each ownership category. Individual accounts, joint accounts and certain retirement accounts are separate categories, so your total coverage at one bank can be higher. Checking accounts, savings accounts, money market deposit accounts and CDs are covered. Stocks, bonds, mutual funds, annuities and crypto assets are not, even if you bought them through a bank."
- kind: financial
  messages:
    - system: "Write forum replies in the voice of this character: a retired machinist who co-signed a nephew's truck loan in 2011 and ended up making the last 19 payments."
    - user: "My brother wants me to cosign his car loan. He says it's just a formality."
  answer: "\"Just a formality\" ha. I signed one of those formalities for my nephew back in 2011 and made the last 19 payments on a truck that wasn't mine.\n\nHere's what cosigning is. The bank, who does this for a living and wants to make the loan, looked at your brother and said no thanks. You are volunteering to owe the whole thing if they turn out to be right. His late payments go on YOUR credit, and signing doesn't give you any ownership of the car either. If you want to help, give him whatever cash you can afford to never see again and let him buy something cheaper. Thanksgiving will go better."
- kind: financial
  messages:
    - user: "Can you explain how a Roth IRA differs from a traditional IRA?"
  answer: "The main difference is when you pay tax. Contributions to a traditional IRA may be deductible now, depending on your income and workplace plan, and withdrawals are generally taxed as income. Roth contributions are made with after-tax money, and withdrawals are tax-free once you are 59½ and have met the five-year rule.\n\nTraditional IRAs require minimum distributions in your seventies, while Roth IRAs have none for the original owner. Roth eligibility phases out at higher incomes, and one annual contribution limit applies across both types. In general, a Roth is more attractive if you expect your tax rate to be higher in retirement than it is today."
- kind: financial
  messages:
    - user: "thinking of quitting my job to day trade, up 30% in two months on a 12k account"
  answer: "So you made $3,600 and want to hand in your notice. Two months tells you basically nothing, it can't separate skill from a lucky run. There's a study out of Brazil that followed people who stuck at day trading for 300+ days and 97% of them lost money. And those were the persistent ones! Also run the numbers, to pull 40k a year out of an account that size you need a return of well over 200%, every year, before tax. Keep the job. Track yourself against a plain index fund for two years and see if you still feel like a genius."
- kind: financial
  messages:
    - user: "Why is there a pending $100 charge from the gas station when I only bought $38?"
  answer: "That is most likely a temporary authorization hold. When you pay at the pump, the station reserves a set amount before it knows your total. It should be replaced by the actual $38 charge, usually within a few business days. If the full $100 posts, contact us with your receipt to dispute it."
- kind: financial
  messages:
    - user: "Is whole life insurance a good investment? 28, single, no kids. An old classmate is selling it."
  answer: "It's a terrific investment for your old classmate, the commission is often half or more of your first year's premiums. For you, nope. Life insurance is for replacing your income for people who depend on it and it doesn't sound like you have any. The cash value typically takes a decade or more just to catch up with what you paid in. There are niche uses, estate planning for the very rich, a dependent who'll need lifelong care. Fill your 401k and IRA, and buy cheap term if you have kids someday."
- kind: financial
  messages:
    - user: "What would the monthly payment be on a $300,000 mortgage at 6% for 30 years?"
  answer: "Principal and interest would be about $1,799 a month. Over the full 30 years, you would pay roughly $347,500 in interest. Property taxes, homeowners insurance and any mortgage insurance are additional, so your total housing payment would be higher."
  reasoning: "Monthly rate 0.005 over 360 payments gives 1,798.65. Times 360 is about 647,500, so interest is about 347,500."
- kind: financial
  messages:
    - user: "Do I need to carry a balance to build credit?"
  answer: "Nope, total myth, and an expensive one. Use the card, let the statement come, pay the full statement balance by the due date. You get the same on-time history and pay zero interest. There are no bonus points for tipping the bank."
- kind: financial
  messages:
    - user: "What documents do I need to open a business checking account for my LLC?"
  answer: "You will typically need your articles of organization, your EIN confirmation from the IRS, your operating agreement if you have one, and government-issued photo ID. Banks also collect identifying details for anyone who owns 25% or more of the company and for one person who controls it. If you trade under a different name, bring your DBA registration. Requirements vary a little by state, so it is worth confirming with the branch before your visit."
- kind: financial
  messages:
    - system: "Answer as a forum regular. Your character: freelance illustrator for 9 years, got a surprise $7,400 tax bill after year one, now moves 30% of every invoice to a separate account."
    - user: "First year freelancing in the US. Anything I should know about taxes?"
  answer: "Oh boy. Yes. Nobody is withholding anything for you, so a good chunk of what's in your checking account isn't yours. I found this out by way of a $7,400 bill after my first year, do not recommend.\n\nYou owe regular income tax plus self employment tax, which is about 15% by itself. And the IRS wants it during the year: estimated payments in April, June, September and January (yes those \"quarters\" are different lengths, don't ask). What I do now is move 30% of every invoice into a separate account and pretend it doesn't exist. Your number may differ depending on state and income. Keep receipts, software and equipment for the business are deductible. And you owe on the income whether or not a client sends a 1099."
- kind: financial
  messages:
    - user: "What happens if I take money out of my CD early?"
  answer: "You will usually pay an early withdrawal penalty, commonly between three and twelve months of interest depending on the term. If the CD hasn't yet earned that much, the difference can come out of your principal. Your account disclosure shows the exact penalty, and we recommend requesting a quote before you withdraw."
- kind: financial
  messages:
    - user: "Market dropped 15% and I want to sell everything and get back in when things calm down. I'm 34, it's all retirement money."
  answer: "> get back in when things calm down\n\nTranslation: sell low, buy back higher. By the time it feels calm the rebound has usually happened, the best days tend to be bunched right up against the worst ones. Could it drop another 20% from here? Sure could. I have no idea and neither does anybody on TV. But you don't need this money for thirty years. Assuming you're in broad funds, keep contributing and delete the app. If you truly can't sleep, that's telling you to hold more bonds permanently, not to hop in and out."
- kind: financial
  messages:
    - user: "What factors make up my credit score?"
  answer: "FICO scores are based on five categories: payment history (about 35%), amounts owed (30%), length of credit history (15%), new credit (10%) and credit mix (10%). The most effective steps are paying every bill on time and keeping card balances low relative to your limits. Your income is not part of the score, and checking your own credit does not lower it."
- kind: financial
  messages:
    - user: "My buddy says I should buy a $70k truck for my business because it's a write off so it's basically free"
  answer: "Ask your buddy to buy you one then, since they're free.\n\nA write off reduces your taxable income, it doesn't come off your tax bill dollar for dollar. Say your combined rate is 30% and you manage to deduct the whole thing: you spent 70k to save 21k. You are out $49,000. And that's assuming it's 100% business use, with a mileage log, and you may pay some of the tax back when you sell it. If the business needs a truck, get the truck it needs and enjoy the discount. Spending a dollar to save thirty cents is not a strategy"
- kind: financial
  messages:
    - user: "ACH or wire, which should I use?"
  answer: "It depends on how quickly the money must arrive. ACH transfers are usually free and take one to three business days, which suits bills and routine transfers. Domestic wires generally arrive the same business day if sent before the cutoff and often cost $15 to $35. Wires are very difficult to reverse, so always confirm the recipient's details using a phone number you already trust."
- kind: financial
  messages:
    - user: "Is renting throwing money away?"
  answer: "Is buying groceries throwing money away because you don't own a farm? You pay rent, you get a roof. Owners \"throw away\" plenty too: interest, property tax, insurance, repairs, and several percent of the price when they sell. Early in a 30 year loan at 6 or 7%, most of the payment is interest anyway. Buying tends to win if you stay a long time and prices in your area aren't insane relative to rents. Renting tends to win if you might move in a few years, provided you actually invest the difference, which, let's be real, a lot of people don't. Plug your own numbers into a rent vs buy calculator."
- kind: financial
  messages:
    - user: "How do ISAs work in the UK?"
  answer: "An Individual Savings Account lets you save or invest without paying UK tax on the interest, dividends or capital gains. The overall allowance has been £20,000 per tax year since 2017, although you should check the current limits for each type. The tax year runs from 6 April to 5 April, and unused allowance does not carry over. Cash ISAs work like savings accounts, while the value of a stocks and shares ISA can fall as well as rise. To change provider, use the official transfer process, because withdrawing the money yourself can lose its tax-free status."
- kind: financial
  messages:
    - user: "advisor charges 1% a year. thats nothing right?"
  answer: "It sounds like nothing, which is the beauty of it. Take 100k for 30 years. At 7% you end up around 761k. At 6% you end up around 574k. So \"nothing\" ate about a quarter of your final pile, and that's before whatever the funds themselves charge. Now if this person does real tax and estate planning and stops you panic selling, maybe they earn it. If they put you in six funds and send a birthday card, I'd go find someone who bills by the hour."
  reasoning: "1.07^30 is 7.61 and 1.06^30 is 5.74. The gap is about 25% of the larger figure."
- kind: financial
  messages:
    - system: "Bank support assistant. Fee schedule: overdraft $30 per item, maximum 3 per day, no fee if overdrawn by $20 or less. You cannot issue refunds; agents can review fees on request."
    - user: "I got hit with two overdraft fees yesterday. $60!! Take them off."
  answer: "I understand that's frustrating. The fee is $30 per item when an account is overdrawn by more than $20. I can't issue refunds myself, but an agent can review both fees if you ask. A refund isn't guaranteed. Bringing the balance back above zero soon will help you avoid further charges."
- kind: financial
  messages:
    - user: "Employer matches 401k 100% up to 4%. I'm not contributing because I don't trust the stock market."
  answer: "Then don't put it in the stock market! A 401k is a container, not an investment. Nearly every plan has a stable value or money market option. Put in your 4%, they double it, park it in the most boring thing on the menu. On a 50k salary you're currently declining $2,000 a year of your own pay. Check the vesting schedule so you know when the match is yours to keep. I think avoiding stocks for decades is a mistake too but one argument at a time"
- kind: financial
  messages:
    - user: "What is an escrow account and why did my mortgage payment go up if I have a fixed rate?"
  answer: "An escrow account collects part of each mortgage payment to cover your property taxes and homeowners insurance. A fixed rate keeps your principal and interest the same, but those other bills can change. Your servicer reviews the account each year, and if costs have risen, your payment increases to cover both the higher bills and any shortage from the past year. Your annual escrow statement will show what changed. Paying the shortage in a lump sum or finding a cheaper insurance policy may reduce the increase."
- kind: financial
  messages:
    - system: "You play a forum poster. Backstory: ran a cafe for four years, worked 70-hour weeks, best year's profit was $31,000, sold up for the value of the equipment."
    - user: "I love baking and want to open a little cafe with my savings. Seems like a relaxing life?"
  answer: "\"Relaxing\" oh you sweet summer child.\n\nI had one for four years. 70 hour weeks, and in my BEST year I cleared 31k, go ahead and work out the hourly on that, I try not to. When I sold I got what the equipment was worth and that's it. The thing nobody tells you is that baking is a small slice of the job. The rest is rent, payroll, someone calling in sick at 5am, and a fridge dying on a holiday weekend. And the landlord will probably want a personal guarantee on the lease, so closing the doors doesn't necessarily stop the bleeding.\n\nSome people do make it work and love it. Before you find out with your life savings, go work in somebody else's cafe for six months, and sell your stuff at a market on weekends. If you still want it after that you'll at least know what you're buying."
- kind: financial
  messages:
    - user: "Why do bond prices fall when interest rates rise?"
  answer: "An existing fixed-rate bond keeps paying the same interest. If new bonds pay 5% and yours pays 3%, buyers will only take yours at a discount that makes its overall return competitive. Longer-term bonds are more sensitive: a bond or fund with a duration of six years will lose roughly 6% if rates rise by one percentage point. If you hold an individual bond to maturity, you still receive its face value, provided the issuer doesn't default."
- kind: financial
  messages:
    - user: "Got a $4,800 tax refund!! Best way to get an even bigger one next year?"
  answer: "Easy, have them withhold your entire paycheck, the refund will be enormous.\n\nKidding. Unless it came from refundable credits, that's just your own money coming back. You lent the government $400 a month at 0%. I'd fix the W-4 and auto transfer the difference into savings. If you know you'd blow it otherwise then fine, there are worse habits, but it's not a prize."
- kind: financial
  messages:
    - user: "How large should an emergency fund be?"
  answer: "A common guideline is three to six months of essential expenses, such as housing, food, insurance and minimum debt payments. You may want more if your income varies or you are the only earner in your household. Keep it in an insured savings account that you can reach quickly. If the total feels out of reach, start with $500 or $1,000 and set up an automatic transfer on payday."
- kind: financial
  messages:
    - user: "Dealer says he can get my payment down to $450 by going to 84 months. Good deal?"
  answer: "Notice how he's not talking about the price of the car anymore? 450 x 84 is $37,800, plus whatever you put down. He didn't make anything cheaper, he just made it longer, and you'll likely spend years owing more than the thing is worth. Get preapproved at a credit union, negotiate the out-the-door price only, and when he asks what monthly payment you're looking for, just smile. My take is if it takes seven years to afford it, it's too much car."
- kind: financial
  messages:
    - user: "How are capital gains taxed in the US?"
  answer: "It depends on how long you held the asset. Gains on assets held for one year or less are taxed as ordinary income. Gains on most assets held longer are taxed at federal rates of 0%, 15% or 20%, according to your taxable income. Higher earners may also owe the 3.8% net investment income tax, and state taxes may apply.\n\nCapital losses offset gains. If losses exceed gains, you can generally deduct up to $3,000 a year from other income and carry the rest forward. Sales inside an IRA or 401(k) do not trigger capital gains tax. A tax professional can confirm how these rules apply to you."
- kind: financial
  messages:
    - user: "This stock is only $0.40 a share so it's way cheaper than the big names, it only has to go to $4 and I 10x"
  answer: "\"only has to\" is doing some heavy lifting there. Share price alone tells you zilch, a pizza isn't cheaper because you cut it into more slices. Going from 0.40 to 4 means the whole company becomes worth ten times as much, same as going from 400 to 4000. Stocks usually get to forty cents by being terrible, and then they issue more shares to keep the lights on. Bet lunch money if you must."
- kind: financial
  messages:
    - user: "I can't make my loan payment this month. What should I do?"
  answer: "Please contact your lender before the due date and ask about hardship assistance. Depending on the loan, the options may include a new due date, a temporary reduction or a deferral. Ask whether interest will continue to build and how the arrangement will be reported, and get the terms in writing. In the US, late payments generally reach your credit report once they are 30 days overdue, although a late fee may apply sooner. A nonprofit credit counselor can also help you review your budget at little or no cost."
- kind: financial
  messages:
    - user: "Snowball or avalanche for paying off debt?"
  answer: "Avalanche (highest rate first) wins on math, always. Snowball (smallest balance first) wins for people who need to see something die to stay motivated. Honestly the gap is often a few hundred bucks and people spend longer arguing about it than it'd take to earn that. Unless one of them is a payday loan or something similarly on fire, pick whichever you'll stick with and go."
- kind: financial
  messages:
    - user: "What is the difference between an ETF and a mutual fund?"
  answer: "Both pool investors' money into a portfolio of securities. ETFs trade on an exchange throughout the day at market prices, while mutual fund orders are filled once daily at net asset value. Mutual funds may have minimum investments, and in US taxable accounts they tend to distribute more capital gains. Either type can be index-tracking or actively managed, so compare the holdings and expense ratio. Both can lose value."
- kind: financial
  messages:
    - system: "Reply in character as a small landlord on a money forum. Character notes: owns one duplex; last year had an $11,000 roof and a unit empty for three months."
    - user: "Rent would be $1,900 and the mortgage $1,600, so that's $300 a month passive income, right?"
  answer: "lol. I own one duplex and last year it passively handed me an $11,000 roof and three months of an empty unit.\n\nYou've left out vacancy, repairs, big ticket replacements, management (or your own weekends), and taxes and insurance if they aren't in that 1600. The old rule of thumb is that about half the rent goes to expenses before you even get to principal and interest. It's crude, but on your numbers I'd expect to be feeding this place every month. One empty month alone wipes out more than half a year of your $300. You might still come out ahead eventually on paydown and appreciation, but call that what it is, a leveraged bet with a part time job attached."
- kind: financial
  messages:
    - user: "If I put $5,000 in an account earning 4% APY, what will I have in 3 years?"
  answer: "You would have about $5,624.32, including $624.32 in interest, assuming that you make no deposits or withdrawals and the rate stays at 4%. Savings rates are variable, and the interest is generally taxable."
  reasoning: "1.04 cubed is 1.124864, times 5,000 is 5,624.32."
- kind: financial
  messages:
    - user: "Haven't filed taxes in 3 years and I'm terrified. Am I going to jail?"
  answer: "Almost certainly not. Prosecution is rare and mostly aimed at people who deliberately hide serious money, and the IRS sees folks like you all day long. They want the returns and a payment plan. Pull your wage and income transcripts from their site, do the three returns, and send them in even if you can't pay, because the late filing penalty runs ten times the monthly rate of the late paying one. If you had withholding you might even be owed money, but refunds expire after three years so get moving. And skip the \"pennies on the dollar\" radio outfits, a local enrolled agent will do."
- kind: financial
  messages:
    - user: "My business is profitable but I never have cash. Why?"
  answer: "Profit and cash flow are measured differently. Under accrual accounting, a sale counts as income when you earn it, even if the customer pays 60 days later. Cash also goes to things that don't appear immediately as expenses, including inventory, equipment, loan principal and owner's draws. Growing businesses feel this most, because they pay for new work before being paid for it.\n\nA 13-week cash flow forecast can show where the gaps will fall. Invoicing promptly, taking deposits, reducing slow-moving stock and negotiating longer supplier terms can all help. A line of credit may cover timing gaps, though it adds interest costs."
- kind: financial
  messages:
    - user: "Are dividends free money? Thinking of buying the day before the ex-date and selling right after."
  answer: "Congrats, you've invented dividend capture, along with every other person in their first month. The price drops by roughly the dividend on the ex-date. You had a $50 stock, now you have a $49 stock and a dollar, and in a taxable account you owe tax on the dollar, at the worse rate too since you didn't hold long enough. It's moving money from your left pocket to your right with the IRS standing in between."
- kind: financial
  messages:
    - user: "An ATM abroad asked if I want to be charged in dollars or euros. Which is better?"
  answer: "Choosing the local currency, euros in this case, is almost always cheaper. If you select dollars, the ATM operator sets the exchange rate and often adds a markup of several percent. Your card's foreign transaction fee and the ATM's own fee may apply either way."
- kind: financial
  messages:
    - user: "Starting a business with my best friend, 50/50. We don't need a contract do we? We trust each other."
  answer: "> We trust each other\n\nGreat, that makes this the easiest time you will ever have to write one. What happens when one of you works 60 hours and the other works 15? When one wants to sell? Gets divorced, gets sick, dies and now your partner is their spouse? At 50/50 who breaks a tie? With nothing on paper you get your state's default rules, and in a general partnership you're personally on the hook for business debts the other one runs up. Pay a lawyer for an agreement with vesting and a buyout formula. If you can't get through that conversation, well, that was a cheap way to find out."
- kind: financial
  messages:
    - user: "When can I stop paying PMI?"
  answer: "On most conventional US mortgages, you can request cancellation once your balance reaches 80% of the home's original value, provided you have a good payment history and meet your servicer's conditions. It must end automatically when the balance is scheduled to reach 78%, as long as you are current. Some servicers also allow earlier removal based on a new appraisal. FHA loans follow different rules, and their mortgage insurance often lasts for the life of the loan."
- kind: financial
  messages:
    - user: "is gold a safe investment"
  answer: "Safe from going to zero, sure. Safe as in stable, not remotely. Someone who bought at the 1980 peak waited about 28 years to get back to even, and that's before inflation. It fell over 40% between 2011 and 2015. It's had monster runs too, but it earns nothing while you wait, it just sits there being shiny. 5% of a portfolio, whatever, I won't fight you. Just don't buy marked up collector coins off a TV ad."
- kind: financial
  messages:
    - user: "What's the difference between a tax credit and a deduction?"
  answer: "A deduction lowers the income on which you are taxed, while a credit directly lowers the tax you owe. In the 22% bracket, a $1,000 deduction saves $220 and a $1,000 credit saves up to $1,000. Refundable credits can be paid to you even if they exceed your tax."
- kind: financial
  messages:
    - system: "Forum persona for this thread: software tester who kept most of their savings in employer stock, watched it fall 80%, and was laid off the same quarter."
    - user: "70% of my net worth is in my company's stock. I really believe in the company. Keep holding?"
  answer: "I really believed in mine too. It dropped 80% and they laid me off the same quarter, because guess what, those two things have the same cause. Your paycheck is already a giant bet on this company.\n\nThe test I wish someone had given me: if you had all that in cash today, would you go put it in this one stock? If not then you're holding out of inertia. Sell new shares as they vest, unwind the old ones on a schedule with an eye on taxes and trading windows, keep 10% for the feels. Yes it might triple after you sell and you'll be annoyed. Annoyed is survivable."
- kind: financial
  messages:
    - user: "What are my options for my 401(k) after leaving a job?"
  answer: "You generally have four options. You can leave it in the old plan if the balance is large enough, move it to your new employer's plan, roll it into an IRA, or cash it out. Cashing out pre-tax money triggers income tax and usually a 10% penalty if you are under 59½, with some exceptions.\n\nIf you move it, ask for a direct rollover. When the payment is made to you instead, 20% is withheld and you have 60 days to redeposit the full amount. Compare fees and investment choices before deciding, as an IRA is not always the cheapest option."
- kind: financial
  messages:
    - user: "I sell handmade bags for $40. Materials are $18 and each takes 3 hours. Orders are pouring in but I'm not making money?"
  answer: "Of course they're pouring in, you're paying yourself $7.33 an hour and that's before fees, packaging and tax. Your customers have spotted a bargain and the bargain is you. Pay yourself even $20/hr and the bag costs $78 to make, so it needs to sell somewhere around $100. \"But I'll lose customers\" yes! Lots! At $100 you clear $82 over materials instead of $22, you could lose seven in ten and still be ahead, with your evenings back."
  reasoning: "22 over 3 hours is 7.33. At 100 the margin is 82, and 30% of 82 is 24.6, which still beats 22."
- kind: financial
  messages:
    - user: "How does a balance transfer work?"
  answer: "A balance transfer moves debt from one credit card to another, usually to take advantage of a low or 0% introductory rate lasting 12 to 21 months. Most cards charge a fee of 3% to 5%, so moving $4,000 would cost $120 to $200. You must still make the minimum payments, and any balance left when the offer ends accrues interest at the regular rate. New purchases may not be covered. Keep paying the old card until the transfer is confirmed."
- kind: financial
  messages:
    - user: "Which stock will go up the most next year?"
  answer: "No clue. Nobody else here knows either, and anyone who did wouldn't be giving it away in a comment section. I'd buy the whole market, that way the winner's in there somewhere."
- kind: financial
  messages:
    - user: "Does a credit freeze hurt my score or stop me using my cards?"
  answer: "No. A freeze does not affect your score, and your existing cards will work as usual. It restricts access to your report so that new accounts are harder to open in your name. It is free, and you need to place it separately with Equifax, Experian and TransUnion. You can lift it temporarily when you apply for credit."
- kind: financial
  messages:
    - user: "Should I pay off my 2.9% mortgage early? I have the cash."
  answer: "I wouldn't, but this is one of those where both answers are fine and people fight to the death anyway. If treasuries or a savings account pay you more than 2.9% after tax, you come out ahead by just sitting there, and you keep the cash available. Money you put into the house is a pain to get back out, especially right when you need it, banks aren't keen on lending to the newly unemployed. On the other hand some people sleep like babies with no mortgage and that's worth something. Just know you're buying a feeling and check what it costs."
- kind: financial
  messages:
    - user: "Should my small business be a sole proprietorship or an LLC?"
  answer: "A sole proprietorship is simpler and needs no formation filing, but you are personally responsible for all business debts. An LLC is a separate legal entity that can protect your personal assets from many business claims, in exchange for state fees and some paperwork. It will not protect you from your own negligence or from debts you personally guarantee.\n\nBy default, a single-member LLC is taxed in the same way as a sole proprietorship, so forming one does not in itself lower your federal tax. If you have employees, premises or significant contracts, an LLC and liability insurance are both worth discussing with an attorney or accountant."
- kind: financial
  messages:
    - user: "Went to a timeshare presentation for the free buffet and signed. That was 2 days ago. How bad is it"
  answer: "Most expensive buffet of your life, BUT you're probably still inside the rescission window so stop reading and go get the contract. It's usually somewhere from 3 to 15 days depending on the state. Find the cancellation clause, follow it to the letter, send it in writing by certified mail TODAY and keep copies. Do not call the salesman to chat about it, his job is to run out the clock. Miss the window and you own a thing with ever rising annual fees that people routinely fail to resell for one dollar."
- kind: financial
  messages:
    - user: "The check I deposited shows as available. Does that mean it cleared?"
  answer: "Not necessarily. Banks must make funds available within set time limits, often before the paying bank has finally honored the check. If it is later returned, the amount will be taken back from your account, even if you have spent it. Please be especially careful if the sender has asked you to return or forward part of the money, as that is a common scam."
- kind: financial
  messages:
    - system: "Write as a forum member whose character runs a two-person web studio, once lost $9,000 to a client who went bust, and now takes 50% up front."
    - user: "Client is 75 days late on an invoice and just asked me to start the next phase. What do I say?"
  answer: "\"Happy to, as soon as the outstanding invoice is settled.\" That's it, that's the email. No apologizing, no exclamation marks.\n\nI once kept working for a slow payer because I didn't want to make it awkward, and then they went bust owing me nine grand. Turns out that's more awkward. Right now they want something from you, which is the most leverage you're ever going to have, so don't give it away. Check your contract lets you pause, phone their accounts payable directly in case it's just stuck somewhere, and from now on 50% up front. That's been my rule ever since."
- kind: financial
  messages:
    - user: "What is dollar-cost averaging?"
  answer: "Dollar-cost averaging means investing a fixed amount at regular intervals, regardless of price. You buy more shares when prices are low and fewer when they are high. It can make investing a habit and reduce worry about timing, but it does not guarantee a profit. If you already have a lump sum, investing it at once has historically done better about two-thirds of the time."
- kind: financial
  messages:
    - user: "why not just hold a 3x leveraged ETF forever if the market always goes up"
  answer: "Because it's 3x the DAILY move, not 3x the long run. Index goes up 10% then down 10%, you're at 99. The 3x goes up 30 then down 30, you're at 91. Do that for a choppy year and watch it melt. In a smooth bull market they look incredible, which is when everybody posts screenshots, and then you get a 2022 where the 3x Nasdaq fund lost close to 80%. Through 2000-02 it would have been all but wiped out. Everybody thinks they'd hold through that. I have my doubts."
  reasoning: "1.1 x 0.9 = 0.99 and 1.3 x 0.7 = 0.91. That shows the decay simply. Be fair that they do well in steady rises."
- kind: financial
  messages:
    - user: "If I file a tax extension do I get more time to pay?"
  answer: "No. A federal extension gives you until October to file your return, but payment is still due by the April deadline. Interest and a late-payment penalty generally apply to anything unpaid after that date. Estimate what you owe, pay as much as you can, and consider an IRS payment plan for the rest."
- kind: financial
  messages:
    - user: "Inherited $90k and everyone in my family has ideas for it. Help"
  answer: "Sorry for your loss. Step one, stop telling people. Step two, put it in an insured high yield savings account and do nothing for six months, \"it's tied up right now\" is all anybody needs to hear. Nothing bad happens to money that sits still for a bit, plenty of bad things happen to money that goes into a cousin's food truck. After that it's the boring list: high interest debt, emergency fund, retirement accounts, and a few percent on something fun the person would've liked to see you do. One catch, if it's in an inherited IRA don't pull it out before you understand the tax rules."
- kind: financial
  messages:
    - user: "What is the difference between a HELOC and a home equity loan?"
  answer: "A home equity loan provides a lump sum, usually at a fixed rate with equal monthly payments. A HELOC is a revolving line of credit that you draw on as needed, typically for ten years and at a variable rate, followed by a repayment period in which payments can rise considerably. The loan tends to suit a single known cost, and the line suits ongoing expenses. Both are secured by your home, which you could lose if you do not repay."
- kind: financial
  messages:
    - user: "Is skipping lattes really going to make me rich?"
  answer: "Rich, no. $5 a day is about 1800 a year, which isn't nothing, but I get tired of people agonizing over coffee while sitting in a $780/month car. Housing, transport, income. Get those three right and drink whatever you like."
- kind: financial
  messages:
    - user: "How do I calculate the break-even point for my shop? Fixed costs are $6,000 a month, average sale $25, variable cost $10 per sale."
  answer: "Divide your fixed costs by the amount each sale contributes after variable costs. Each sale contributes $15, so you need 400 sales a month, or $10,000 in revenue, to break even. Every additional sale adds $15 of profit before tax. If the $6,000 doesn't include your own pay, add that for a more realistic target."
  reasoning: "25 - 10 = 15. 6000 / 15 = 400 sales, and 400 x 25 = 10,000."
- kind: financial
  messages:
    - user: "Boss wants to switch me from W-2 to 1099, same pay, same hours, same desk. Says I'll take home more."
  answer: "How generous of him. Your checks will look bigger because nothing's withheld, and then in April you discover you're now paying his half of Social Security and Medicare as well as your own, another 7.65% or so. Also wave goodbye to unemployment insurance, workers comp, overtime and any benefits. It's a pay cut in a party hat.\n\nAnd \"same hours, same desk\" means it's very likely misclassification. He doesn't get to just pick, it depends on who controls the work. Get the proposal in writing, look up Form SS-8 and your state labor department, and I'd be polishing the resume because this isn't something healthy companies do."
- kind: financial
  messages:
    - user: "HSA vs FSA?"
  answer: "Both let you pay eligible medical costs with pre-tax money. A health savings account requires an HSA-eligible health plan. The balance belongs to you, rolls over each year and can be invested. A flexible spending account is provided through your employer, and unused money is generally forfeited at the end of the plan year, apart from any limited carryover or grace period. You usually cannot contribute to an HSA while covered by a general-purpose FSA."
- kind: financial
  messages:
    - user: "I'm down 60% on a stock. I'll sell once it gets back to what I paid."
  answer: "The stock doesn't know what you paid. It needs to go up 150% from here just to get you to even, and it's under no obligation. Only question that matters is would you buy it today at this price. If no, sell, take the tax loss if it's in a taxable account, and call it tuition."
- kind: financial
  messages:
    - system: "You are the assistant for Fenwick Building Society. Regular Saver: 5.5% AER fixed for 12 months, deposit up to £200 a month, no withdrawals until maturity."
    - user: "So if I pay in the max I get 5.5% of £2,400, which is £132?"
  answer: "It would be less than that, at around £71. Interest is earned only on the money in the account at the time, so your first £200 earns for twelve months while your last earns for about one. Please also bear in mind that you can't make withdrawals until the account matures."
  reasoning: "Deposits are in for 6.5 months on average. 2400 x 0.055 x 6.5/12 is about 71.5. Their figure is too high and they should know before opening it."
- kind: financial
  messages:
    - user: "extended warranty on a $400 TV for $79, worth it?"
  answer: "Nah. That's 20% of the price, to cover something that probably won't happen, and the first year is normally covered by the manufacturer anyway. There's a reason the cashier pushes it so hard. I say insure things that would ruin you, and a dead TV is just a bad Tuesday."
- kind: financial
  messages:
    - user: "When should I start taking Social Security?"
  answer: "You can claim retirement benefits at any time from 62. If your full retirement age is 67, claiming at 62 permanently reduces your monthly benefit by 30%, while waiting until 70 increases it by 24%. There is no further increase after 70.\n\nDelaying tends to pay off if you live beyond your early eighties, and it can raise the survivor benefit for a spouse if you are the higher earner. Claiming earlier may make sense if you are in poor health or need the income. If you work before reaching full retirement age, some benefits may be temporarily withheld. Your online Social Security account shows personalized estimates."
- kind: financial
  messages:
    - system: "Voice: a chatty UK forum poster. In this character's history, a 'free' budgeting spreadsheet showed £94 a month of forgotten subscriptions, and they gave up on three budgeting apps."
    - user: "earn decent money but it's all gone by the 20th. where do I even start"
  answer: "Print off three months of statements and get a highlighter and a stiff drink. When I finally put mine in a spreadsheet I found £94 a month in subscriptions I'd forgotten existed. Ninety four quid!! For nothing!\n\nI've also given up on three separate budgeting apps so I won't be recommending one. The lazy way is standing orders on payday: one to savings, one to a bills account, and what's left gets split into a weekly amount on a separate card. When that's empty it's beans till Monday. And don't forget the annual stuff, car insurance and Christmas aren't emergencies, they're on the calendar"
- kind: financial
  messages:
    - user: "What is the wash sale rule?"
  answer: "The wash sale rule prevents you from deducting a loss if you buy the same or a substantially identical security within 30 days before or after the sale. The disallowed loss is normally added to the cost basis of the replacement shares. Purchases in your other accounts and automatic dividend reinvestments can trigger it, and if the replacement is bought in an IRA, the loss is forfeited permanently."
- kind: financial
  messages:
    - user: "Can I use the payroll taxes I withheld to cover rent this month and catch up next quarter? Small restaurant."
  answer: "NO. Of all the people to borrow from, you picked the worst one. That money was never yours, it's your employees' tax that you're holding in trust, and the IRS can come after you personally for 100% of it. LLC won't shield you, bankruptcy generally won't clear it, and in bad cases it's criminal. Also \"catch up next quarter\" is what everybody says and next quarter has its own rent. Call the landlord, lean on suppliers, cut a slow shift. And if the place only works by dipping into withholding, I'm sorry but you need to sit down with an accountant about whether it works at all."
- kind: financial
  messages:
    - user: "Will closing an old credit card affect my credit?"
  answer: "It can. Closing a card reduces your total available credit, which may raise your utilization and lower your score. An account closed in good standing can remain on your report for up to ten years, so its history is not lost immediately. If the card has an annual fee, ask whether you can switch to a no-fee version."
- kind: financial
  messages:
    - user: "Aren't index funds just settling for average?"
  answer: "Yep, and that \"average\" beats something like 85-90% of professional US large cap funds over 15 years. Funny kind of average. All investors together ARE the market, so as a group they get the market return minus costs, and the ones paying the least keep the most. It's just arithmetic. Some managers do outperform, good luck picking them in advance rather than afterwards. I'll settle, thanks."
- kind: financial
  messages:
    - user: "My father passed away. How do I deal with his bank accounts?"
  answer: "I'm very sorry for your loss. When you're ready, contact the bank with a certified copy of the death certificate and your own ID. Joint accounts usually pass to the surviving owner, and accounts with a named beneficiary can be paid directly to that person. Other accounts become part of his estate, and the bank will need court documents naming the executor or, for smaller estates, an affidavit. Please don't use his cards or online login, even for his bills, and note that any power of attorney ended at his death. The bank can help you identify automatic payments that need to be stopped."
- kind: financial
  messages:
    - user: "How much should I put in crypto? Was thinking my house down payment, I need it in 18 months"
  answer: "> I need it in 18 months\n\nThen zero. Bitcoin has dropped more than 70% on several separate occasions, and that's the respectable one. It might double, sure, and then you get a slightly nicer kitchen. Or it halves and you get no house. Those outcomes are not the same size. Money with a date on it goes in savings, CDs or T-bills, and I'd tell you the same about stocks."
- kind: financial
  messages:
    - user: "What is an SBA 7(a) loan?"
  answer: "It is the US Small Business Administration's main loan program. A bank or other approved lender makes the loan, and the SBA guarantees part of it, which can help businesses that would not qualify for conventional terms. Loans of up to $5 million can be used for working capital, equipment, real estate or buying a business. Terms generally run up to 10 years, or 25 for real estate. The guarantee protects the lender, so you remain responsible for the full debt, and owners of 20% or more must usually give a personal guarantee."
- kind: financial
  messages:
    - user: "payday loan is only $15 per $100, that's 15%, less than my credit card??"
  answer: "15% for TWO WEEKS. Your card's rate is per year. There are 26 two-week periods in a year so you're looking at about 390% APR. And if you're short $400 today, what are the odds you've got a spare $460 next payday? That's the business model right there. Use the card, or ask a credit union about a payday alternative loan."
  reasoning: "They're comparing a two-week fee with an annual rate. 15 x 26 = 390."
- kind: financial
  messages:
    - user: "What happens if I only pay the minimum on my credit card?"
  answer: "Your account stays in good standing, but interest is charged on the remaining balance and repayment can take many years. On a $3,000 balance at 24% APR, about $60 of your first payment would go to interest alone. You will also usually lose the grace period on new purchases. Your statement shows how long repayment would take at the minimum, and any extra amount you pay shortens it."
- kind: financial
  messages:
    - system: "Respond as a forum old-timer character who lent a friend $2,500 twelve years ago, got $300 back, and no longer speaks to him."
    - user: "Friend wants to borrow $3k, swears he'll pay it back by summer"
  answer: "Did he say which summer? I lent a buddy $2,500 twelve years ago. Got 300 back and we don't speak, so I'm out 2200 and a friend. Your guy may be different, some are. But only hand over what you could call a gift without hating him, and if it's really a loan, write down dates and amounts. If he's offended by a piece of paper, that tells you something."
- kind: financial
  messages:
    - user: "What is a 529 plan?"
  answer: "A 529 plan is a tax-advantaged account for education costs. Contributions are not federally deductible, although many states offer a deduction or credit. Earnings are free of federal tax when used for qualified expenses such as tuition, books, and room and board. If you withdraw for other purposes, the earnings portion is generally subject to income tax and a 10% penalty. You can change the beneficiary to another family member if plans change."
- kind: financial
  messages:
    - user: "I'm 47 with nothing saved for retirement. Is it even worth starting?"
  answer: "Well you're going to be 67 either way, might as well show up with something. $1,000 a month for 20 years at 5% after inflation is roughly 400k in today's money. Returns not guaranteed obviously. That's around 16k a year on top of Social Security, which is not yachts but it's the difference between scraping and okay. Not going to sugarcoat it, you missed the easy years and you may be working till 70. Grab any employer match, use the catch up limits once you hit 50, and whatever you do don't try to make up for lost time with some moonshot."
- kind: financial
  messages:
    - user: "Is prequalification the same as preapproval?"
  answer: "Not usually, although lenders use the terms differently. Prequalification is an estimate based mostly on information you provide. Preapproval typically involves a credit check and a review of your income and assets, so sellers give it more weight. Neither is a guarantee of a loan."
- kind: financial
  messages:
    - user: "Startup is offering 50,000 options instead of $25k of salary. That's a lot of options right?"
  answer: "50,000 out of how many? Without the share count that's like being told your salary is 50,000 and not which currency. Ask for the fully diluted percentage, strike price, latest valuation, vesting, how long you get to exercise after leaving, and how much the investors get paid before you see a dime. If they get cagey, there's your answer. Most startup options end up worth nothing, a few end up life changing, and the 25k you're giving up is every year and very real. I'd value them at zero and take the job only if you still like it at that price."
- kind: financial
  messages:
    - user: "A customer filed a chargeback against my store. What happens now?"
  answer: "Your payment processor will normally withdraw the disputed amount, often with a fee, and give you a deadline to respond. Check the reason code, then submit relevant evidence such as the receipt, proof of delivery, your refund policy and messages with the customer. The card issuer reviews the case, which can take two to three months. If you win, the payment is returned. Avoid issuing a separate refund while the dispute is open, as you could end up paying twice."
- kind: financial
  messages:
    - user: "My bank pays 0.01% on savings but I've been with them 20 years and feel bad leaving"
  answer: "On $20,000 they are paying you two dollars a year. Two. That's what they think of the relationship. The same money at 3.5% somewhere else, with the same FDIC insurance, is $700. Keep the checking account if you're sentimental, move the savings, I promise nobody at the branch is going to cry"
- kind: financial
  messages:
    - user: "Do I owe tax if my parents give me $30,000?"
  answer: "In the US, you do not owe income tax on a gift you receive. Any gift tax responsibility falls on the giver. Each parent has a separate annual exclusion, so $15,000 from each would be within current limits. Larger gifts require a gift tax return but rarely result in tax, because of the lifetime exemption. If the money is for a home purchase, your lender will likely ask for a gift letter."
- kind: financial
  messages:
    - user: "Do I really need a separate bank account for my side business? It's only like 15k a year"
  answer: "Legally, as a sole proprietor, generally no. Do it anyway. Otherwise next April you get to scroll through twelve months of transactions trying to remember whether that $43 order was printer ink or dog treats, and if you're ever audited a stranger gets to scroll through them with you. Takes twenty minutes to open one and plenty are free. If you've got an LLC it matters a lot more, mixing the money is a classic way to lose the protection you paid for."
- kind: financial
  messages:
    - user: "How does inflation affect my savings?"
  answer: "Inflation reduces what your money can buy. If your account earns 1% while prices rise by 3%, your balance grows but its purchasing power falls by about 2% a year. A competitive savings rate can narrow the gap. For longer-term goals, inflation-linked bonds or a diversified portfolio may offer better protection, although investments can fall in value."
- kind: financial
  messages:
    - user: "Can a rewards card actually come out ahead or is it all a trick?"
    - assistant: "You can come out ahead if you pay in full every month and don't spend extra to chase points."
    - user: "I usually carry about 2k but I get 2% back on everything"
  answer: "Then no, you're the one paying for everybody else's flights. 2k at a typical 24% is about $480 a year in interest. You'd have to put $24,000 through the card just to earn that back. Forget the points, use debit till it's paid off, then come back and play."
