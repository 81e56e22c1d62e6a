import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxTestSupport
import StoryboxUI
import Testing

private var styledString: AttributedString {
    var world = AttributedString("World")
    world.font = .system(size: 34)
    world.foregroundColor = .red
    return AttributedString("Hello ") + world
}

/// "Hello World" in the body font is 88 × 20.33 pt.
@MainActor
struct TextTests {
    @Test func markdownIsReadInKeysButNotInStrings() throws {
        let column = try Twins {
            Text("Hello **World** [here](https://example.com)")
            Text(verbatim: "**plain**")
            Text("Hello \("_name_")")
        }
        #expect(column.texts == ["Hello World here", "**plain**", "Hello _name_"])
    }

    @Test func eachRunIsMeasuredInItsOwnFont() throws {
        let column = try Twins {
            Text("Hello ")
            Text("World").font(.system(size: 34))
            (Text("Hello ") + Text("World").font(.system(size: 34))).accessibilityIdentifier("joined")
            Text(styledString).accessibilityIdentifier("attributed")
        }
        let (small, large) = try (#require(column["Hello "]).frame, #require(column["World"]).frame)
        let joined = try #require(column["joined"]).frame
        #expect(abs(joined.width - small.width - large.width) < 1 && joined.height == large.height)
        #expect(column["attributed"]?.frame.size == joined.size)
    }

    @Test func anImageTakesRoomInALine() throws {
        let column = try Twins {
            Image(systemName: "envelope").accessibilityIdentifier("image")
            Text("\(Image(systemName: "envelope"))Hello World").accessibilityIdentifier("line")
        }
        #expect(try abs(#require(column["line"]).frame.width - #require(column["image"]).frame.width - 88) < 1)
        #expect(column.picture.contains("✉"))
    }

    @Test func spacingAndKerningChangeTheSize() throws {
        let column = try Twins {
            Text("Hello World").kerning(2).accessibilityIdentifier("kerned")
            Text("a\nb").accessibilityIdentifier("close")
            Text("a\nb").lineSpacing(10).accessibilityIdentifier("apart")
            Text("a").lineLimit(2, reservesSpace: true).accessibilityIdentifier("reserved")
        }
        let height = try #require(column["close"]).frame.height
        #expect(column["kerned"]?.frame.width == 110 && column["reserved"]?.frame.height == height)
        #expect(column["apart"]?.frame.height.compact == (height + 10).compact)
    }

    @Test func redactedTextKeepsItsSizeAndShowsNoLetters() throws {
        let text = try Twins { Text("Hello World").redacted(reason: .placeholder) }
        #expect(text.frame("Hello World") == "0 0 88 20.33" && !text.picture.contains("Hello"))
    }

    @Test func formatsFollowTheEnvironmentsLocale() throws {
        let column = try Twins {
            Text(Date(timeIntervalSince1970: 0), style: .date).environment(\.locale, Locale(identifier: "de"))
            Text(Date(timeIntervalSince1970: 0), style: .date)
        }
        #expect(column.texts == ["1. Januar 1970", "January 1, 1970"])
    }

    @Test func aTokenGivesALineHeightATrackingOrALength() throws {
        let view = try Twins(files: ["Themes/A.tokens.json": theme]) {
            Text("Hello World\nHello").font(Font(token: "loose")).accessibilityIdentifier("a").padding(
                Double(token: "gap"))
        }
        #expect(view["a"]?.frame.x == 12 && view["a"]?.frame.width == 99)
        #expect(try #require(view["a"]).frame.height >= 34 + 20)
    }

    private let theme = """
        {
          "gap": {"$type": "dimension", "$value": "12px"},
          "loose": {
            "$type": "typography",
            "$value": {"fontFamily": "System", "fontSize": "17px", "lineHeight": 2, "letterSpacing": "1px"}
          }
        }
        """
}
