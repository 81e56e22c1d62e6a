import StoryboxCanvas
import StoryboxCatalog
import Testing

@testable import StoryboxBrowser

@MainActor struct NamingTests {
    @Test func aDocumentWithAVagueClassIsCalledAfterItsFile() {
        let browser = Browser(app: [
            "Banner.xib": Sample.xib(nil), "Footer.xib": Sample.xib("BaseView"), "Header.xib": Sample.xib("BaseView"),
            "Row.xib": Sample.xib("PriceRow"),
        ])
        #expect(browser.storyRows == "● Banner\n  Footer\n  Header\n  PriceRow")
        #expect(browser.title.hasPrefix("Banner ") && browser.shownID == "Banner/UIView")
    }

    @Test func twinsAreNumberedInPlaceOfTheirGeneratedIDs() {
        let browser = Browser(app: ["Sheet.xib": Sample.xib(nil, "Row", "Row")])
        #expect(browser.storyRows == "▾ Sheet\n ● Sheet\n   Row\n   Row 2")
    }

    @Test func aPreviewIsCalledAfterTheViewInItsContainer() {
        let cards = Sample.view("Small") + Sample.view("Large")
        let browser = Browser(app: [
            "Cards.swift": cards + "#Preview { VStack { Small() } }\n#Preview { VStack { Large() } }",
            "Inbox.swift": Sample.view("Inbox") + "#Preview { NavigationStack { Inbox() } }",
            "Named.swift": #"#Preview("Empty") { VStack { Text("None") } }"#,
        ])
        #expect(browser.storyRows == "▾ Cards\n ● Small\n   Large\n  Inbox\n  Named/Empty")
        #expect(browser.catalog.stories.map(\.name) == ["VStack", "VStack 2", "NavigationStack", "Empty"])
    }

    @Test func foldersWithOneChildShareARow() {
        var browser = Browser([
            "A.xml": Sample.stories("App/UI/Tag", ["Red", "Blue"]), "B.xml": Sample.stories("Kit/Chip", ["Chip"]),
        ])
        #expect(browser.storyRows == "▾ App/UI/Tag\n ● Red\n   Blue\n  Kit/Chip")
        #expect(browser.title.hasPrefix("App › UI › Tag › Red"))
        browser.press(.left)
        #expect(browser.storyRows == "▸ App/UI/Tag         2\n  Kit/Chip")
    }

    @Test func foldersGiveWayToTheNameOfTheirOnlyStory() {
        let browser = Browser(app: ["Sources/Features/Cart/Totals.xib": Sample.xib(nil)])
        #expect(browser.storyRows == "● Features/Cart/Totals")
        #expect(browser.title.hasPrefix("Sources › Features › Cart › Totals"))
    }

    @Test(arguments: [
        ("PaymentScreenWithSavedCard", 18, "PaymentS…SavedCard"),
        ("PaymentScreenWithNewCard", 18, "Paymen…WithNewCard"),
        ("PaymentViewController", 21, "PaymentViewController"),
        ("PaymentViewController 2", 18, "PaymentVC 2"),
        ("UINavigationController", 18, "UINavig…Controller"),
        ("設定画面のとても長い名前です", 12, "設定…前です"),
        ("Name", 1, "…"),
        ("Name", -3, ""),
    ])
    func longNamesKeepBothEnds(name: String, width: Int, shortened: String) {
        #expect(RowLabel(name, .plain).shortened(to: width).spans.map(\.text).joined() == shortened)
    }

    @Test func aRowIsShortenedInTheMiddle() {
        let browser = Browser(app: ["CheckoutSummaryWithDiscountBanner.xib": Sample.xib(nil)])
        #expect(browser.storyRows == "● CheckoutS…ountBanner")
    }
}
