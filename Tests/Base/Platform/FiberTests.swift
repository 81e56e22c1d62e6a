import StoryboxPlatform
import Testing

struct FiberTests {
    @Test func aFunctionGoesOnWhereItWasSuspended() throws {
        let fiber = try #require(Fiber(stackSize: 1 << 20))
        var log: [String] = []
        for name in ["a", "b"] {
            fiber.prepare {
                log.append(name + " starts")
                fiber.suspend()
                log.append(name + " ends")
            }
            fiber.resume()
            log.append("idle: \(fiber.isIdle)")
            fiber.resume()
            #expect(fiber.isIdle)
        }
        #expect(log == ["a starts", "idle: false", "a ends", "b starts", "idle: false", "b ends"])
    }

    @Test func theStackThatIsLeftIsThatOfTheRunningFiber() throws {
        let size = 256 << 10
        let fiber = try #require(Fiber(stackSize: size))
        let before = ResourceUse.stackLeft
        var inside: UInt = 0
        fiber.prepare { inside = ResourceUse.stackLeft }
        fiber.resume()
        #expect((size / 2..<size).contains(Int(clamping: inside)))
        #expect(ResourceUse.stackLeft == before)
    }
}
