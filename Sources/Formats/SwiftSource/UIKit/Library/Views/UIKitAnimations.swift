/// Animations, which jump to their end. A delay and a completion wait on the story's clock.
enum UIKitAnimations: SourcePart {
    static var sources: [String] { [source] }

    private static let source = """
        extension UIView {
            static var areAnimationsEnabled: Bool { true }
            static var inheritedAnimationDuration: Double { 0 }
            static func setAnimationsEnabled(_ isEnabled: Bool) {}
            static func performWithoutAnimation(_ changes: () -> Void) { changes() }

            static func animate(
                withDuration duration: Double, delay: Double = 0, usingSpringWithDamping damping: Double = 1,
                initialSpringVelocity velocity: Double = 0,
                options: @autoclosure () -> Any = 0, animations: @escaping () -> Void,
                completion: ((Bool) -> Void)? = nil
            ) {
                // A short delay staggers an entrance. A long one most often takes a message away again.
                let isPrompt = !_isKnown(delay) || delay < 1
                if isPrompt {
                    animations()
                } else {
                    DispatchQueue.main.asyncAfter(deadline: .now() + delay) { animations() }
                }
                guard let completion else { return }
                guard _isKnown(duration + delay) else { return }
                DispatchQueue.main.asyncAfter(deadline: .now() + max(0.01, duration + delay)) { completion(true) }
            }
            static func animate(
                springDuration: Double, bounce: Double = 0, animations: @escaping () -> Void,
                completion: ((Bool) -> Void)? = nil
            ) {
                animate(withDuration: springDuration, animations: animations, completion: completion)
            }
            static func animateKeyframes(
                withDuration duration: Double, delay: Double, options: @autoclosure () -> Any = 0,
                animations: @escaping () -> Void, completion: ((Bool) -> Void)? = nil
            ) {
                animate(withDuration: duration, delay: delay, animations: animations, completion: completion)
            }
            static func addKeyframe(
                withRelativeStartTime start: Double, relativeDuration: Double, animations: () -> Void
            ) { animations() }
            static func transition(
                with view: UIView, duration: Double, options: @autoclosure () -> Any = 0, animations: (() -> Void)?,
                completion: ((Bool) -> Void)? = nil
            ) {
                animate(withDuration: duration, animations: animations ?? {}, completion: completion)
            }
        }

        enum UIViewAnimatingPosition: Int { case end, start, current }

        class UIViewPropertyAnimator: NSObject {
            private var animations: [() -> Void] = []
            private var completions: [(UIViewAnimatingPosition) -> Void] = []
            let duration: Double
            var isRunning: Bool = false
            var isInterruptible: Bool = true
            var fractionComplete: Double = 0

            init(
                duration: Double = 0, curve: @autoclosure () -> Any = 0, dampingRatio: Double = 1,
                timingParameters: @autoclosure () -> Any = 0, animations: (() -> Void)? = nil
            ) {
                self.duration = duration
                if let animations { self.animations = [animations] }
            }
            static func runningPropertyAnimator(
                withDuration duration: Double, delay: Double, options: @autoclosure () -> Any = 0,
                animations: @escaping () -> Void,
                completion: ((UIViewAnimatingPosition) -> Void)? = nil
            ) -> UIViewPropertyAnimator {
                let animator = UIViewPropertyAnimator(duration: duration, animations: animations)
                if let completion { animator.addCompletion(completion) }
                animator.startAnimation(afterDelay: delay)
                return animator
            }
            func addAnimations(_ animation: @escaping () -> Void, delayFactor: Double = 0) {
                animations.append(animation)
            }
            func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) {
                completions.append(completion)
            }
            func startAnimation(afterDelay delay: Double = 0) {
                UIView.animate(withDuration: duration, delay: delay) {
                    for animation in self.animations { animation() }
                } completion: { _ in
                    for completion in self.completions { completion(.end) }
                }
            }
            func stopAnimation(_ withoutFinishing: Bool) {}
            func pauseAnimation() {}
        }

        enum CATransaction {
            static func begin() {}
            static func commit() {}
            static func setDisableActions(_ disables: Bool) {}
            static func setAnimationDuration(_ duration: Double) {}
            static func setCompletionBlock(_ completion: (() -> Void)?) {
                DispatchQueue.main.asyncAfter(deadline: .now() + 0.25) { completion?() }
            }
        }

        func CACurrentMediaTime() -> Double { Date().timeIntervalSinceReferenceDate }
        """
}
